version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        sdl:
          files: ["$all", "!**/hw/sdlio/**", "!**/render/screen/**"]
          deny:
            - pkg: github.com/veandco/go-sdl2
              desc: only hw/sdlio and render/screen use SDL
        periph:
          files: ["$all", "!**/hw/gpio/**"]
          deny:
            - pkg: periph.io
              desc: only hw/gpio uses periph
        layers:
          files: ["**/hw/**", "**/render/**"]
          deny:
            - pkg: picab/games
              desc: hw and render know no game
        pure:
          files: ["**/games/**", "!$test", "!**/gametest/**"]
          deny:
            - pkg: os
              desc: games and the cabinet read no file
            - pkg: time
              desc: games and the cabinet count ticks
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [picab]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
