format_version: 1
name: equipment
rows: equipment.csv

collection:
  noun: tool
  heading: Item
  titles: [Hire fleet, Tool stock]
  fields:
    - name: Depot
      submenu: Transfer to
      is: kept in %
      do: transfer @ to %
      intent: have @ hired out from % from now on
    - name: Condition
      submenu: Inspect > Grade as
      adjective: '%'
      options:
        - {text: Good, intent: record that nothing is wrong with @}
        - {text: Worn, intent: record that we found signs of heavy use on @ but no defect}
        - {text: Faulty, intent: record that we could not get @ to work}
    - name: Reserved
      submenu: Booking
      flag: true
      adjective: '%'
      options:
        - {text: Available, item: Release, do: release @, intent: let any customer take @ again, unless: Faulty}
        - {text: Reserved, item: Reserve, do: reserve @, intent: hold @ back for a customer}
  measures:
    - {name: Day rate, line: '% a day', most: dearest, least: cheapest}
    - Serviced
  remove: {item: Write off, do: write @ off, prompt: 'Write off this tool for good?'}
  prerequisites:
    - {blocks: [Depot, Write off], until: Available, reason: Release it first}
  dependencies:
    - {blocks: Reserved, until: Reserved, reason: It goes out with %. Reserve that first}

shell:
  name: HireDesk
  icon: truck
