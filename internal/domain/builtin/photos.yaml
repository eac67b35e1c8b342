name: photos

vocabulary:
  keywords: [photo, image, picture]
  icon: image
  media: photo
  titles: [Coast trip, Latest import, Portfolio picks]
  names: [Harbor at dawn, Harbor at dusk, North ridge, South ridge, Old lighthouse, New lighthouse, Dunes in fog, Dunes in sun, Market street, Market square, Upper falls, Lower falls]
  folders: [Spring roll, Summer roll, Autumn roll]
  meta: "ISO #00"
  details: ["#5 mm, f/#", "Taken # days ago", "2# megapixels"]
  badges: [RAW, Edited, HDR]
  columns: [[Photo], [Size, "##.# MB"], [Lens, "#5 mm"], [Likes, "##"]]
  actions:
    - [Rotate and flip, Rotate left, Rotate right, Flip horizontally, Flip vertically]
    - [Export, Export as JPEG, Export as PNG, Export original, Print]
    - [Edits, Copy edits, Paste edits, Undo last edit, Enhance automatically]
    - [Mark, Add to favorites, Add to album, Add location, Add caption]
    - [Share, Copy link, Copy image, Send by email, Publish to gallery]
  nested: [[Crop], [Portrait, Landscape, Panorama], [Centered, From the top, From the bottom]]
  checks: [Overlays, Show caption, Show histogram, Show location, Show rating, Highlight clipping, Shadow clipping]
  radios: [[White balance, Daylight, Cloudy, Shade, Tungsten], [Color label, Red, Yellow, Green, Blue]]
  confirms: [[Delete photo, "It leaves every album.", Delete], [Discard edits, "The original is restored.", Discard], [Erase location, "The coordinates are lost.", Erase]]
  chips: [Four stars, Outdoors, Wide angle, Unrated]
  buttons: [Import, Slideshow]
  switches: [Group bursts, Square thumbnails, Back up originals]
  sliders: [Thumbnail size, Preview quality]
  stats: [[In library, "#,###"], [Edited today, "##"], [Backed up, "9#%"]]
  notes: [Previews are still being built for one import., Originals are never changed by edits.]

collection:
  form: grid
  titles: [Camera roll, Portfolio picks, Latest shoots]
  noun: photo
  heading: Photo
  media: photo
  names: >-
    Harbour at {dawn|dusk|noon}, {Old|New} town square, Pine ridge {north|south}, Market {stalls|crowd}, Lighthouse {close|wide},
    Dunes at {sunrise|sunset}, River {bend|mouth|crossing}, {Spring|Autumn|Winter} orchard, Glacier {lake|tongue}, Rooftops in {fog|rain|snow},
    {Upper|Lower} falls, Canal {boats|bridge}, Vineyard {rows|gate}, Cliff {path|edge}, Tram {stop|depot}, {East|West} pier,
    Meadow {mist|flowers}, Castle {walls|tower|moat}, Salt {flats|marsh}, Forest {trail|clearing}, Desert {road|camp}
  buttons: [Import, New album, Slideshow]
  menu:
    - [download, Save original]
    - [edit, Adjust, Auto-enhance, Rotate left, Rotate right]
    - [tag, Organise, Rename, Add keywords]
    - [globe, Website, Copy embed code, Order a print]
  remove: {item: Delete, do: delete @, prompt: 'Delete this photo from all devices?'}
  fields:
    - name: Verdict
      submenu: Organise > Mark as
      is: marked %
      do: mark @ as %
      same: give @ the same Keep, Retouch or Reject mark as %
      options:
        - {text: Keep, intent: label @ as good enough with no more work}
        - {text: Retouch, intent: label @ as needing more editing work}
        - {text: Reject, intent: label @ as not worth using}
    - name: Visibility
      flag: true
      submenu: Website
      adjective: '%'
      options:
        - {text: Unpublished, item: Unpublish, do: unpublish @, intent: take @ off our site | stop showing @ to online visitors}
        - {text: Published, item: Publish, do: publish @, intent: put @ up on our site | let online visitors see @, unless: Reject}
    - {name: Photographer, people: true, line: By %, is: was taken by % | was shot by %}
  measures:
    - {name: Taken, date: true, line: '%', most: newest | most recent, least: oldest, over: was taken after %, below: was taken before %}
    - {name: Size, format: '% MB', line: '%', range: [4, 68], most: with the largest file size, least: with the smallest file size, over: larger than %, below: smaller than %}
  prerequisites: [{blocks: [Delete, Reject], until: Unpublished, reason: Unpublish it first}]
  dependencies:
    - {blocks: [Published], until: Published, reason: It follows % in a series. Publish that first}
    - {blocks: [Delete], until: Unpublished, reason: Shown beside %. Unpublish that first}
  refusals: [Its licence does not allow this, Only the library's owner can do this]
  folders: [Calendar, Client work, Exhibition, Stock library]
  checks: [[On export, Add watermark, Strip location, Embed copyright, Sharpen, Add a border]]
  radios: [[White balance, Daylight, Cloudy, Shade, Tungsten], [Crop, Original, Square, Wide, Portrait]]

shell:
  name: Lumenroll
  icon: camera
  search: Search photos
  action: Import
  nav:
    - {label: Library, icon: image}
    - {label: Albums, icon: folder}
    - {label: Favourites, icon: heart}
    - {label: Places, icon: map-pin}
    - {label: Shared, icon: users, count: 3}
    - {label: Videos, icon: video}
    - {label: Imports, icon: download}
    - {label: Settings, icon: settings}
  stats:
    - {label: Pictures, value: "24,806", meta: "+412 this month"}
    - {label: Albums, value: "68", meta: "11 are shared"}
    - {label: Space used, value: "186 GB", meta: of 500 GB}
    - {label: Backed up, value: "100%", meta: "8 minutes ago"}
  charts:
    - {title: Library growth, media: chart, meta: Last 12 months}
    - {title: Shots by month, media: bars, meta: This year}
    - {title: Time of day, media: heatmap, meta: Last 90 days}
  lists:
    - title: Albums
      rows:
        - [Lakes and forests, "312"]
        - [City at night, "148"]
        - [Garden through a year, "526"]
        - [Market days, "94"]
        - [Winter cabin, "203"]
        - [Street portraits, "177"]
        - [Birds of the estuary, "261"]
    - title: Places
      rows:
        - [Lisbon, "1,204"]
        - [Lofoten, "986"]
        - [Kyoto, "871"]
        - [Dolomites, "742"]
        - [Marrakesh, "518"]
        - [Cornwall, "466"]
        - [Patagonia, "390"]
    - title: Lenses
      rows:
        - ["35 mm f/1.8", "34%"]
        - ["24-70 mm f/2.8", "26%"]
        - ["85 mm f/1.8", "14%"]
        - ["Phone, wide", "11%"]
        - ["70-200 mm f/4", "8%"]
        - ["16 mm f/2.8", "5%"]
        - ["100 mm macro", "2%"]
    - title: Recent imports
      rows:
        - [Memory stick A, "214 files"]
        - [Phone, "58 files"]
        - [Drone, "36 files"]
        - [Scanned negatives, "72 files"]
        - [Memory stick B, "167 files"]
        - [Shared by the club, "41 files"]
        - [Studio tether, "129 files"]
    - title: Keywords
      rows:
        - [Landscape, "6,410"]
        - [Travel, "5,288"]
        - [Architecture, "2,904"]
        - [Wildlife, "1,876"]
        - [Food, "1,132"]
        - [Black and white, "964"]
        - [Long exposure, "318"]
    - title: Presets
      rows:
        - [Clean daylight, "842 uses"]
        - [Warm film, "617 uses"]
        - [Soft matte, "433 uses"]
        - [Deep shadows, "296 uses"]
        - [Cool morning, "214 uses"]
        - [Silver, "188 uses"]
        - [Vivid, "102 uses"]
