name: slopelet
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - pip
  - pip:
      - -r requirements.txt
      - -e .
