version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, intrange, misspell, nolintlint, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      locale: ""
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
