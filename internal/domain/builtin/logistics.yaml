name: logistics

vocabulary:
  keywords: [shipment, load, parcel]
  icon: truck
  media: bars
  titles: [Outbound loads, Dock schedule, Loads in transit]
  names: [Oslo to Bergen, Bergen to Oslo, Lyon to Turin, Turin to Lyon, Porto to Vigo, Vigo to Porto, Graz to Linz, Linz to Graz, Ghent to Lille, Lille to Ghent, Cork to Galway, Galway to Cork]
  folders: [Morning wave, Midday wave, Night wave]
  meta: "1# pallets"
  details: ["Arrives in # hours", "#,### kg on board", "Leaves from dock #"]
  badges: [On time, Delayed, Loading]
  columns: [[Route], [Pallets, "1#"], [Weight, "#.# t"], [Cost, "€###"]]
  actions:
    - [Paperwork, Print label, Print return label, Print manifest, Download customs form]
    - [Tracking, Show on map, Copy tracking link, Copy tracking number, View scan history]
    - [Timing, Reschedule pickup, Reschedule delivery, Pause dispatch, Resume dispatch]
    - [Load, Split load, Merge loads, Add pallet, Report damage]
    - [Contact, Message driver, Message depot, Email recipient, Assign carrier]
  nested: [[Reroute via], [North hub, Central hub, South hub], [By road, By rail, By air]]
  checks: [Handling, Fragile, Keep chilled, Keep frozen, Keep upright, Signature needed, Tail lift needed]
  radios: [[Service, Economy, Standard, Express, Same day], [Insurance, Basic, Extended, Full value]]
  confirms: [[Recall load, "The driver turns back.", Recall], [Release dock, "The slot goes to the next load.", Release], [Void labels, "They will no longer scan.", Void]]
  chips: [Today, Cross-border, Full truck, Own fleet]
  buttons: [Book load, Optimize]
  switches: [Live traffic, Avoid tolls, Text recipients]
  sliders: [Fill target, Delay tolerance]
  stats: [[Punctuality, "9#%"], [On the road, "##"], [Fuel used, "#,### L"]]
  notes: [Snow is slowing traffic on mountain roads., Arrival times update every five minutes.]

collection:
  titles: [Outbound loads, Dispatch list, Booked freight]
  noun: shipment
  heading: Shipment
  names: 'FW-7##{16|61}, FW-7##{09|90}, FW-7##{27|72}, FW-7##{45|54}, FW-7##{36|63}, FW-7##{58|85}'
  buttons: [Book shipment, Import, Rate cards]
  menu:
    - [copy, Copy tracking number]
    - [truck, Routing, Ask for a new quote]
    - [box, Handling, Mark as fragile, Add insurance]
    - [printer, Paperwork, Print waybill, Print customs form]
  remove: {item: Cancel booking, do: cancel the booking for @, prompt: 'Cancel this booking with the carrier?', cancel: Keep it}
  fields:
    - name: Destination
      is: bound for % | going to %
      options: [Rotterdam, Gdansk, Valencia, Genoa, Hamburg, Marseille, Antwerp]
    - name: Mode
      submenu: Routing > Send by
      is: travelling by %
      do: switch @ to % | set the mode of @ to %
      same: give @ the same mode as %
      options:
        - {text: Air, is: travelling by air, intent: have @ flown | get @ onto a plane}
        - {text: Sea, is: travelling by sea, intent: get @ onto a container ship}
        - {text: Rail, is: travelling by rail, intent: get @ onto a freight train}
        - {text: Road, is: travelling by road, intent: get @ onto a lorry}
    - name: Status
      flag: true
      submenu: Handling
      options:
        - {text: On hold, item: Put on hold, is: on hold, do: put @ on hold, intent: keep @ from leaving the depot for now}
        - {text: Released, item: Release, adjective: '%', do: release @, intent: let @ leave the depot after all}
  measures:
    - {name: Pickup, date: true, most: with the latest pickup, least: with the earliest pickup, over: with a pickup after %, below: with a pickup before %}
    - {name: Weight, format: '% kg', range: [60, 7400], most: heaviest, least: lightest, over: heavier than %, below: lighter than %}
  prerequisites: [{blocks: [Cancel booking, Mode], until: On hold, reason: Put it on hold first}]
  dependencies:
    - {blocks: [Released], until: Released, reason: Loaded behind %. Release that first}
    - {blocks: [On hold], until: On hold, reason: Paired with %. Put that on hold first}
  refusals: [Customs does not allow this, Only the customer can do this]
  folders: [Dock east, Dock west, Overflow yard, Bonded store]
  checks: [[On the way, Keep chilled, Keep upright, Do not stack, Signature needed, Tail lift needed, Call ahead]]
  radios: [[Incoterm, EXW, FOB, CIF, DDP], [Packing, Pallet, Crate, Drum, Loose]]

shell:
  name: Freightway
  icon: truck
  search: Track a shipment
  action: New shipment
  nav:
    - {label: Control tower, icon: home}
    - {label: Shipments, icon: box, count: 134}
    - {label: Fleet, icon: truck}
    - {label: Depots, icon: map-pin}
    - {label: Drivers, icon: users}
    - {label: Exceptions, icon: alert, count: 5}
    - {label: Reports, icon: chart}
    - {label: Settings, icon: settings}
  stats:
    - {label: In transit, value: "1,284", meta: "212 arrive today"}
    - {label: First-try delivery, value: "96.1%", meta: "+0.7 points"}
    - {label: Cost per parcel, value: "$3.82", meta: Down 6 cents}
    - {label: Fleet in use, value: "88%", meta: "44 of 50 vehicles"}
  charts:
    - {title: Parcels handled, media: chart, meta: Last 30 days}
    - {title: Distance by week, media: bars, meta: This quarter}
    - {title: Dock activity, media: heatmap, meta: Last 7 days}
  lists:
    - title: Arriving next
      rows:
        - [SH-4410 Rotterdam, "09:40"]
        - [SH-4407 Hamburg, "10:15"]
        - [SH-4415 Antwerp, "11:00"]
        - [SH-4398 Lille, "11:45"]
        - [SH-4421 Cologne, "13:10"]
        - [SH-4402 Basel, "14:30"]
        - [SH-4419 Prague, "16:05"]
    - title: Depot load
      rows:
        - [North, "82%"]
        - [Harbour, "91%"]
        - [Airport, "67%"]
        - [Central, "74%"]
        - [East, "58%"]
        - [South, "63%"]
        - [Cold store, "79%"]
    - title: Exceptions
      rows:
        - [Address not found, "12"]
        - [Nobody at home, "31"]
        - [Held at customs, "4"]
        - [Damaged packaging, "3"]
        - [Missed connection, "6"]
        - [Wrong label, "2"]
        - [Over weight, "1"]
    - title: Workshop
      rows:
        - ["Van 4, tyres", Today]
        - ["Van 17, brakes", Tomorrow]
        - ["Lorry 2, inspection", "19 Jun"]
        - ["Van 21, battery", "20 Jun"]
        - ["Trailer 6, lights", "23 Jun"]
        - ["Van 8, service", "26 Jun"]
        - ["Forklift 3, mast", "30 Jun"]
    - title: Service levels
      rows:
        - [Same day, "94%"]
        - [Next morning, "97%"]
        - [Next day, "98%"]
        - [Economy, "99%"]
        - [Pallet, "95%"]
        - [Chilled, "99%"]
        - [International, "91%"]
    - title: Loading docks
      rows:
        - [Dock 1, Loading]
        - [Dock 2, Free]
        - [Dock 3, Unloading]
        - [Dock 4, Loading]
        - [Dock 5, Booked]
        - [Dock 6, Free]
        - [Dock 7, Cleaning]
