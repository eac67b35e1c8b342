# What an editor says of each key of a brand file.
file:
  format_version: The version of this format, which is 1.
  name: What the brand setting calls it. Up to 40 lower-case letters, digits, hyphens and underscores, with a letter first.
  accent: 'A colour of 3 or 6 hex digits, in quotes, such as "#0b5fff". Pages lighten or darken it to keep text readable.'
  radius: That of a button's corners, from 0 to 16 pixels. Defaults to 6.
  font: One of the bundled fonts. Defaults to Open Sans.
  font_file: A WOFF2, WOFF, TrueType or OpenType file of your own, relative to this one, in place of font.
  bold_font_file: The bold of font_file, if that is not a variable font.
  font_scale: The percentage at which font_file is drawn, from 70 to 130. Lower it if the audit finds text that does not fit.
