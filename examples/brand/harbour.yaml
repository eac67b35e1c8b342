# A brand of your own. docs/variants.md describes each key.
#   ctxserve serve --brands examples/brand --brand harbour
format_version: 1
name: harbour
accent: "#00629b"
radius: 3
font: IBM Plex Sans
