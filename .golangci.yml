version: "2"
run:
  tests: true
  timeout: 10m
  allow-serial-runners: true
linters:
  default: standard
  enable: [errorlint, misspell, nilerr, unconvert, copyloopvar]
  settings:
    errcheck:
      # A failed write to the terminal has nowhere left to be reported.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
