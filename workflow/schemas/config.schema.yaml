$schema: https://json-schema.org/draft/2020-12/schema
type: object
additionalProperties: false
$defs:
  name: &name {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_-]*$"}
  names: &names {type: array, items: *name, uniqueItems: true}
  count: &count {type: integer, minimum: 1}
  counts: &counts {type: array, items: *count, minItems: 1, uniqueItems: true}
  percent: &percent {type: integer, minimum: 1, maximum: 99}
  sizes: &sizes {type: array, items: {type: number, minimum: 0}, minItems: 1, uniqueItems: true}
  column: &column {type: [string, integer, "null"]}
properties:
  results: {type: string, pattern: "^[^{}]+$"}
  seed: {type: integer, minimum: 0}
  mirror: {type: [string, "null"]}
  strict: {type: boolean}
  download: {type: boolean}
  download_timeout: {type: number, exclusiveMinimum: 0}
  interpolate: {type: boolean}
  entropy:
    type: object
    additionalProperties: false
    properties:
      datasets: *names
      extra_measures:
        type: array
        uniqueItems: true
        items:
          enum: [slope_no_delta, slope_asymmetric, slope_renyi, slope_tsallis, sample,
                 permutation_normalized, permutation_renyi, permutation_tsallis]
      percents:
        type: object
        additionalProperties: false
        properties: {first: *percent, last: *percent, step: *count}
      grid:
        type: object
        additionalProperties: false
        properties:
          m: {type: array, items: {type: integer, minimum: 2, maximum: 20}, minItems: 1, uniqueItems: true}
          gamma: *sizes
          delta: {type: number, minimum: 0}
          delay: *count
          order: {type: number, minimum: 0}
          sample_m: *counts
          sample_r: *sizes
      readings:
        type: object
        additionalProperties: false
        properties:
          variant: {enum: [listing, equation]}
          denominator: {enum: [patterns, windows]}
          bonn_records: {type: integer, enum: [100, 50]}
          paf: {enum: [detection, prediction]}
      protocol:
        type: object
        additionalProperties: false
        properties:
          folds: {type: integer, minimum: 2, maximum: 100}
          repeats: {type: integer, minimum: 1, maximum: 1000}
          shuffles: {type: integer, minimum: 1, maximum: 100000}
          held_out_shuffles: {type: integer, minimum: 1, maximum: 10000}
      timing:
        type: object
        additionalProperties: false
        properties:
          dataset: *name
          percents: {type: array, items: {type: integer, minimum: 1, maximum: 100}, minItems: 1, uniqueItems: true}
  shapelets:
    type: object
    additionalProperties: false
    properties:
      datasets: *names
      example: *name
      paa: *count
      recipe:
        type: object
        additionalProperties: false
        properties:
          n_shapelets: {type: integer, minimum: 1, maximum: 2000}
          min_length: {type: integer, minimum: 2}
          max_length: {type: integer, minimum: 2}
          matcher: {enum: [exact, breakpoint]}
          quality: {enum: [f_stat, information_gain, kruskal_wallis, mood]}
          distance: {enum: [euclidean, dtw]}
          overlap: {type: number, minimum: 0, maximum: 1}
          pool_factor: {type: integer, minimum: 1, maximum: 10}
          offset_share: {type: number, minimum: 0, maximum: 2}
      compression:
        type: object
        additionalProperties: false
        properties: {dataset: *name, widths: *counts, folds: {type: integer, minimum: 2, maximum: 100}}
  split:
    type: object
    additionalProperties: false
    properties:
      search_operations: {type: number, minimum: 1}
      entropy_samples: {type: number, minimum: 1}
  own_data:
    type: object
    propertyNames: *name
    additionalProperties:
      type: object
      additionalProperties: false
      required: [path]
      properties:
        path: {type: string}
        test: {type: [string, "null"]}
        results: {type: string, pattern: "^[^{}]+$"}
        label_column: *column
        subject_column: *column
        channel: *column
        interpolate: {type: boolean}
        header: {type: [boolean, "null"]}
        decimal: {enum: [".", ",", null]}
        annotator: {type: [string, "null"]}
