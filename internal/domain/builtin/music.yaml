name: music

vocabulary:
  keywords: [track, song, album]
  icon: music
  media: photo
  titles: [Evening mix, Up next, Studio bounces]
  names: [Paper Lanterns, Paper Satellites, Slow Tide, Low Tide, Night Ferry, Night Freight, Glass Garden, Glass Harbor, Winter Radio, Winter Ratio, First Light, Last Light]
  folders: [Side one, Side two, Bonus disc]
  meta: "#:3#"
  details: ["### plays", "1## beats a minute", "Added # weeks ago"]
  badges: [Lossless, Live, Remaster]
  columns: [[Track], [Length, "#:3#"], [Plays, "###"], [Tempo, "1##"]]
  actions:
    - [Playback, Play now, Play next, Play last, Start radio]
    - [Go to, Go to album, Go to artist, View lyrics, View credits]
    - [Collect, Add to favorites, Add to playlist, Add to queue, Download track]
    - [Share, Copy track link, Copy album link, Copy embed code, Send to a friend]
    - [Metadata, Edit tags, Edit artwork, Search for artwork, Refresh metadata]
  nested: [[Convert to], [FLAC, AAC, Opus], [Mono, Stereo, Surround]]
  checks: [Sound, Fade in, Fade out, Normalize volume, Trim silence, Skip in shuffle, Remember position]
  radios: [[Equalizer, Flat, Acoustic, Bass boost, Vocal], [Repeat, Never, Once, Always]]
  confirms: [[Remove track, "It leaves all your playlists.", Remove], [Remove download, "It will stream instead.", Remove], [Reset play count, "The count goes to zero.", Reset]]
  chips: [Ambient, Instrumental, Recently added, Downloaded]
  buttons: [Shuffle, New playlist]
  switches: [Gapless playback, Autoplay, Private session]
  sliders: [Volume, Crossfade]
  stats: [[Listening time, "## h"], [Saved albums, "###"], [Followers, "##"]]
  notes: [Playing on the living room speaker., Downloads pause on mobile data.]

collection:
  form: list
  titles: [Evening mix, Studio library, Station playlist]
  noun: track
  heading: Track
  icon: music
  names: >-
    Paper {Moons|Boats|Crowns}, {Northern|Southern} Static, Slow {Tide|Train|Thunder}, {Golden|Violet|Silver} Hours, Glass {Garden|Harbour},
    Last {Ferry|Tram} Home, {Electric|Velvet} Orchard, Salt and {Smoke|Honey}, {Quiet|Restless} Engines, Letters to {June|Juno},
    {Winter|Summer} Radio, Borrowed {Light|Weather}, {Open|Hollow} Roads, Half {Awake|Asleep|a Mile}, Kite {Season|Strings},
    {Copper|Marble} Skies, After the {Flood|Fair}, Little {Comets|Compass}, {Midnight|Morning} Laundry, Lantern {Song|Street}, {Wild|Idle} Satellites
  buttons: [Add tracks, Shuffle, Cast]
  menu:
    - [play, Play next]
    - [list, Library, Add to another playlist]
    - [cloud, Storage, Check file integrity]
    - [share, Share, Copy track link, Send to a friend]
  remove: {item: Remove, do: remove @}
  fields:
    - name: Artist
      line: By %
      is: by %
      options: [The Low Pines, Mara Voss, Okto Club, Juniper Lane, Sable Coast, Ivo and Wren]
    - name: Mood
      submenu: Library > Set mood
      is: tagged %
      do: set the mood of @ to % | tag @ as %
      same: give @ the same mood as %
      options:
        - {text: Focus, intent: tag @ as music to concentrate to}
        - {text: Party, intent: tag @ as music for a celebration}
        - {text: Sleep, intent: tag @ as music for bedtime}
        - {text: Workout, intent: tag @ as music for the gym}
    - name: Copy
      flag: true
      submenu: Storage
      options:
        - {text: Streamed, item: Remove download, is: not downloaded, do: remove the download of @, intent: stop storing @ on this device but keep ~ in the list}
        - {text: Downloaded, item: Download, adjective: '%', do: download @, intent: make sure I can play @ with no connection}
  measures:
    - {name: Added, date: true, line: Added %, most: most recently added, least: least recently added, over: was added after %, below: was added before %}
    - {name: Plays, format: '%', line: '% plays', range: [3, 860], most: most played, least: least played, over: with more than % plays, below: with fewer than % plays}
  prerequisites:
    - {blocks: [Remove], until: Streamed, reason: Remove its download first}
    - {blocks: [Mood], until: Downloaded, reason: Download it first}
  dependencies: [{blocks: [Downloaded], until: Streamed, reason: No space. Remove the download of % first}]
  refusals: [The label does not allow this, Only the station owner can do this]
  folders: [Breakfast show, Drive time, Late show, Weekend]
  checks: [[Playback, Fade in, Fade out, Level the volume, Trim silence, Skip in shuffle, Remember position]]
  radios: [[Equalizer, Flat, Acoustic, Bass boost, Vocal], [Repeat, Never, Once, Twice, Always]]

shell:
  name: Tunedeck
  icon: music
  search: Search music
  action: New playlist
  nav:
    - {label: Listen now, icon: play}
    - {label: Browse, icon: grid}
    - {label: Radio, icon: activity}
    - {label: Albums, icon: layers}
    - {label: Liked songs, icon: heart}
    - {label: Podcasts, icon: message, count: 4}
    - {label: Offline, icon: download}
    - {label: Settings, icon: settings}
  stats:
    - {label: Listening time, value: "14.2 h", meta: This week}
    - {label: Songs liked, value: "1,062", meta: "+18 this month"}
    - {label: Playlists, value: "27", meta: "5 are shared"}
    - {label: Saved offline, value: "6.8 GB", meta: "912 songs"}
  charts:
    - {title: Minutes played, media: chart, meta: Last 30 days}
    - {title: Plays by week, media: bars, meta: This quarter}
    - {title: Listening hours, media: heatmap, meta: Last 7 days}
  lists:
    - title: On repeat
      rows:
        - [Salt and Cedar, "3:54"]
        - [Northbound, "4:21"]
        - [Glasshouse, "2:58"]
        - [Amber Hours, "5:07"]
        - [Open Water, "3:36"]
        - [Small Fires, "4:02"]
        - [Blue Static, "3:15"]
    - title: Your playlists
      rows:
        - [Deep work, "84 songs"]
        - [Sunday kitchen, "46 songs"]
        - [Long run, "62 songs"]
        - [Rainy days, "38 songs"]
        - [Road trip, "117 songs"]
        - [Dinner party, "53 songs"]
        - [Wind down, "29 songs"]
    - title: Genres
      rows:
        - [Ambient, "28%"]
        - [Jazz, "21%"]
        - [Indie folk, "16%"]
        - [Electronic, "14%"]
        - [Classical, "10%"]
        - [Soul, "7%"]
        - [Hip hop, "4%"]
    - title: New albums
      rows:
        - [Field Recordings, "11 songs"]
        - [After the Thaw, "9 songs"]
        - [Neon Orchard, "12 songs"]
        - [Quiet Machines, "8 songs"]
        - [Harbour Sessions, "14 songs"]
        - [Second Summer, "10 songs"]
        - [Tin Roof Choir, "13 songs"]
    - title: Episodes
      rows:
        - [How bridges stand, "42 min"]
        - [A history of tea, "35 min"]
        - [The sleeping brain, "51 min"]
        - [Maps that lied, "28 min"]
        - [Bread at home, "33 min"]
        - [Deep sea sounds, "47 min"]
        - [Why clocks agree, "39 min"]
    - title: Speakers
      rows:
        - [Living room, Playing]
        - [Kitchen, Idle]
        - [Study, Idle]
        - [Bedroom, Asleep]
        - [Garden, Offline]
        - [Headphones, "82%"]
        - [Car, Away]
