# Every table and figure. A family is one job: its module, the work files that it needs from each
# group of data sets, and for each exhibit the function that makes it, its arguments and caption.
papers:
  tabulate_entropy:
    module: entropy_tables
    formats: &table [md, csv, tex]
    needs: {entropy: [entropy_scores.csv]}
    exhibits:
      entropy/table_1:
        make: [accuracy, slope, trace]
        caption: >-
          Slope Entropy without and with trace segmentation: accuracy in %, and the gain in
          points. "Ours" follows the paper, choosing and scoring on all records. "Held out" chooses
          inside each training fold.
      entropy/table_2:
        make: [accuracy, permutation, trace]
        caption: Permutation Entropy without and with trace segmentation, as in Table 1.
      entropy/table_3:
        make: [parameters, trace]
        caption: The best m and γ behind Tables 1 and 2, with sensitivity and specificity in %.
      entropy/table_4:
        make: [accuracy, slope, uniform]
        caption: Slope Entropy without and with uniform downsampling, as in Table 1.
      entropy/table_5:
        make: [accuracy, permutation, uniform]
        caption: Permutation Entropy without and with uniform downsampling, as in Table 1.
      entropy/table_6:
        make: [parameters, uniform]
        caption: The best m and γ behind Tables 4 and 5, with sensitivity and specificity in %.
      entropy/chance:
        make: [chance]
        caption: >-
          Each best cell under both protocols, in %, beside what the same protocol scores on
          shuffled labels. Folds keep subjects together where the unit is the subject; elsewhere
          the score is per record, not per patient.
      entropy/gains:
        make: [gains]
        caption: >-
          The gain from downsampling, in points, under both protocols and on shuffled labels.
          Anti-aliased resampling is a control that the paper does not have.
      entropy/scores:
        make: [scores]
        formats: [csv]
        caption: The best cell of each data set, entropy and downsampler, with every score as a fraction.
  export_grid:
    module: entropy_tables
    formats: [csv]
    needs: {entropy: [entropy_cells.csv]}
    exhibits:
      entropy/grid:
        make: [grid]
        caption: Every grid cell's in-sample accuracy, as a fraction.
  tabulate_advice:
    module: entropy_tables
    formats: *table
    needs: {entropy: [entropy_ranges.csv]}
    exhibits:
      entropy/advice:
        make: [advice]
        caption: >-
          The paper's advice as given: the mean gain in points over every percent of an advised
          range, with only m, γ and the threshold chosen in the fold.
  tabulate_sensitivity:
    module: entropy_tables
    formats: *table
    needs: {entropy: [entropy_scores.csv, entropy_sensitivity.csv]}
    exhibits:
      entropy/sensitivity:
        make: [sensitivity]
        caption: >-
          Accuracy in % when one reading is flipped, and its change in points from this run's
          readings.
  tabulate_entropy_seconds:
    module: timing_tables
    formats: *table
    needs: {entropy: [entropy_seconds.csv]}
    exhibits:
      entropy/table_7:
        make: [grid_seconds, slope]
        caption: Seconds for the whole Slope Entropy grid on all records, downsampling included.
      entropy/table_8:
        make: [grid_seconds, permutation]
        caption: Seconds for the whole Permutation Entropy grid on all records, downsampling included.
      entropy/appendix_a:
        make: [value_seconds]
        caption: Tables 9 and 10 for every data set. The paper's appendix was not at hand.
  tabulate_value_seconds:
    module: timing_tables
    formats: *table
    needs: {timing: [entropy_seconds.csv]}
    exhibits:
      entropy/table_9:
        make: [value_seconds, slope]
        caption: Seconds for Slope Entropy at one m (γ = 1) on all records, after trace segmentation.
      entropy/table_10:
        make: [value_seconds, permutation]
        caption: Seconds for Permutation Entropy at one m on all records, after trace segmentation.
  draw_diagrams:
    module: diagrams
    formats: &figure [png, pdf]
    needs: {}
    exhibits:
      entropy/figure_1:
        make: [symbol_regions]
        caption: The five symbols that δ and γ cut out of the step from one sample to the next.
      entropy/figure_2:
        make: [experiment_flow]
        caption: The experiment, with the paper's protocol beside the held-out one.
  draw_entropy_curves:
    module: entropy_figures
    formats: *figure
    needs: {entropy: [entropy_cells.csv]}
    exhibits:
      entropy/figure_3:
        make: [accuracy_curves, trace]
        caption: >-
          Best in-sample accuracy at each percent of trace segmentation. Dashed lines are the
          accuracy without downsampling.
      entropy/figure_4:
        make: [accuracy_curves, uniform]
        caption: The same for uniform downsampling.
  draw_heatmaps:
    module: entropy_figures
    formats: *figure
    needs: {entropy: [entropy_cells.csv]}
    exhibits:
      entropy/figure_5:
        make: [heatmaps, slope, trace, m]
        caption: >-
          In-sample accuracy of Slope Entropy after trace segmentation, by percent and m (best over
          γ). The last row is no downsampling; in a blank cell a record is too short.
      entropy/figure_6:
        make: [heatmaps, slope, trace, gamma]
        caption: The same by percent and γ (best over m).
      entropy/figure_7:
        make: [heatmaps, permutation, uniform, m]
        caption: In-sample accuracy of Permutation Entropy after uniform downsampling, by percent and m.
  draw_other_heatmaps:
    module: entropy_figures
    formats: *figure
    needs: {entropy: [entropy_cells.csv]}
    exhibits:
      entropy/appendix_b_1:
        make: [heatmaps, slope, uniform, m]
        caption: Slope Entropy after uniform downsampling, by percent and m (best over γ).
      entropy/appendix_b_2:
        make: [heatmaps, slope, uniform, gamma]
        caption: Slope Entropy after uniform downsampling, by percent and γ (best over m).
      entropy/appendix_b_3:
        make: [heatmaps, permutation, trace, m]
        caption: Permutation Entropy after trace segmentation, by percent and m.
  draw_validation:
    module: entropy_figures
    formats: *figure
    needs: {entropy: [entropy_scores.csv]}
    exhibits:
      entropy/validation:
        make: [validation]
        caption: >-
          Left, accuracy with downsampling under the paper's protocol, what that protocol scores on
          shuffled labels, and held-out accuracy. Right, the gain over no downsampling. Bars are
          95 % intervals.
  tabulate_datasets:
    module: shapelet_tables
    formats: *table
    needs: {shapelets: [raw.npz]}
    exhibits:
      shapelets/table_1:
        make: [sizes]
        caption: The data sets, counted from the data.
  tabulate_compression:
    module: shapelet_tables
    formats: *table
    needs: {compression: [compression_scores.csv, "pooled_seconds.{part}.csv"]}
    exhibits:
      shapelets/table_2:
        make: [compression]
        caption: >-
          Naive Bayes, cross-validated on training and test series together, by PAA width. Under
          the paper's protocol, as we read it, the shapelets come from all series, test folds
          included; held out, each fold has its own search.
  tabulate_search_seconds:
    module: timing_tables
    formats: *table
    needs: {shapelets: ["recipe_seconds.{part}.csv", "exact_seconds.{part}.csv"]}
    exhibits:
      shapelets/table_3:
        make: [search_seconds]
        caption: >-
          Seconds to search the training split: exactly, exactly after PAA, and with breakpoint
          matching after PAA. The speed-up is the first over the last.
  tabulate_classifiers:
    module: shapelet_tables
    formats: *table
    needs: {shapelets: [recipe_scores.csv]}
    exhibits:
      shapelets/table_4:
        make: [classifiers]
        caption: >-
          Six classifiers on the archive's test split. The paper's column is headed accuracy; we
          infer that it is the first class's AUC. An entropy tree stands in for C4.5.
      shapelets/scores:
        make: [scores]
        formats: [csv]
        caption: Table 4's scores at full precision.
  tabulate_alternatives:
    module: shapelet_tables
    formats: *table
    needs:
      shapelets: [recipe_scores.csv, exact_scores.csv, qualities_scores.csv, recipe_shapelets.csv,
                  "recipe_seconds.{part}.csv", "exact_seconds.{part}.csv"]
    exhibits:
      shapelets/matching:
        make: [matching]
        caption: >-
          Breakpoint matching against exact search at the same width. Windows verified, distances
          found exactly and mean distances are over the chosen shapelets and the training series.
          Accuracy is the mean of the six classifiers, in %.
      shapelets/qualities:
        make: [qualities]
        caption: Test accuracy in %, mean of the six classifiers, by the exact search's quality measure.
  tabulate_peers:
    module: shapelet_tables
    formats: *table
    needs: {shapelets: [recipe_scores.csv, classifier_scores.csv]}
    exhibits:
      shapelets/beyond:
        make: [beyond]
        caption: >-
          Beyond the paper: test accuracy in % of ShapeletClassifier with its defaults, beside the
          paper's recipe and the published accuracies of STC, RDST and HIVE-COTE 2.
  draw_examples:
    module: shapelet_figures
    formats: *figure
    needs: {example: [shapelet_series.npz, recipe_shapelets.csv]}
    exhibits:
      shapelets/figure_1:
        make: [series_with_paa]
        caption: A series and its PAA.
      shapelets/figure_2:
        make: [series_with_breakpoints]
        caption: The same series after PAA, with its key breakpoints.
      shapelets/figure_3:
        make: [best_shapelet]
        caption: The best shapelet, on the series that it comes from.
  draw_roc_curves:
    module: shapelet_figures
    formats: *figure
    needs: {compression: [compression_curves.csv]}
    exhibits:
      shapelets/figure_4:
        make: [roc_curves]
        caption: ROC curves of the first class behind Table 2, pooled over folds.
  draw_classifiers:
    module: shapelet_figures
    formats: *figure
    needs: {shapelets: [recipe_scores.csv]}
    exhibits:
      shapelets/figure_5:
        make: [classifier_scores]
        caption: Table 4 drawn. The paper's values lie beside our first-class AUC and our accuracy.
  judge_claims:
    module: claims
    formats: *table
    needs:
      entropy: [entropy_scores.csv, entropy_ranges.csv, entropy_seconds.csv]
      compression: [compression_scores.csv, "pooled_seconds.{part}.csv"]
      shapelets: [recipe_scores.csv, exact_scores.csv, qualities_scores.csv,
                  "recipe_seconds.{part}.csv", "exact_seconds.{part}.csv"]
    exhibits:
      claims:
        make: [verdicts]
        caption: The papers' claims, and whether each reproduces and survives held-out validation.
      claim_checks:
        make: [checks]
        caption: The checks behind each verdict.

own:
  tabulate:
    module: own_tables
    formats: *table
    needs: {own: [own_entropy.csv, own_shapelets.csv, raw.npz]}
    exhibits:
      summary:
        make: [summary]
        caption: >-
          Held-out balanced accuracy in %, with what the same procedure scores on shuffled labels
          and its p-value. The settings are those chosen on all training series.
      entropy:
        make: [entropy]
        caption: >-
          Each entropy and downsampler alone, in %. Picking the best row would flatter it; the
          summary's score includes that choice. In-sample scores are chosen and scored on the same
          series.
      classes:
        make: [classes]
        caption: The data as they were read.
  draw:
    module: own_figures
    formats: *figure
    needs: {own: [own_entropy.csv, own_entropy_values.csv, own_entropy_percents.csv, own_evidence.csv, raw.npz]}
    exhibits:
      entropy_values:
        make: [entropy_values]
        caption: >-
          The chosen entropy of each training series, with the thresholds. It was chosen on these
          series, so it separates them better than it will new ones.
      downsampling:
        make: [downsampling]
        caption: >-
          Held-out balanced accuracy at each percent, with m and γ chosen in the fold. Dashed lines
          are the accuracy without downsampling.
      shapelets:
        make: [shapelets]
        caption: >-
          For each class, the shapelets that speak most for it, on the series that they come from.
