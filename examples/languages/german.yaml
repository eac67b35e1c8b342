- id: rechnungen
  format_version: 3
  finish: agent
  browsergym_goal: >-
    Setzen Sie alle überfälligen Rechnungen der Bäckerei Voß auf „Gemahnt“, und schalten Sie bei „RE-2045“
    „Kopie an die Buchhaltung“ ein. Löschen Sie dann den Entwurf.
  scene_context: {clutter: low}
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          RE-2041: {cells: {Status: Gemahnt}}
          RE-2044: {cells: {Status: Gemahnt}}
          RE-2045: {checked: {Kopie an die Buchhaltung: true}}
          RE-2046: {removed: true}
  scene:
    lang: de
    frame: {title: Rechnungen, width: 720}
    selection: checkboxes
    undo: true
    menus:
      rechnung:
        items:
          - {label: Als PDF öffnen, icon: file-text}
          - kind: submenu
            label: Status ändern
            icon: tag
            items:
              - {label: Bezahlt, sets: {cells: {Status: Bezahlt}}}
              - {label: Gemahnt, sets: {cells: {Status: Gemahnt}}}
              - {label: Storniert, sets: {cells: {Status: Storniert}}}
          - {kind: check, label: Kopie an die Buchhaltung}
          - {kind: divider}
          - kind: confirm
            label: Löschen…
            icon: trash
            danger: true
            modal: true
            prompt: Gelöschte Rechnungen verschwinden aus der Liste.
            ok: Löschen
            sets: {removed: true}
    body:
      - {kind: banner, text: Der Monatsabschluss ist am Freitag fällig.}
      - kind: table
        columns: [Nummer, Kunde, Status, Betrag in €]
        rows:
          - {label: RE-2041, cells: [Bäckerei Voß, Überfällig, "412,80"], menu: rechnung}
          - {label: RE-2042, cells: [Gärtnerei Jäger, Überfällig, "96,00"], menu: rechnung}
          - {label: RE-2043, cells: [Bäckerei Voß, Bezahlt, "238,50"], menu: rechnung}
          - {label: RE-2044, cells: [Bäckerei Voß, Überfällig, "75,20"], menu: rechnung}
          - {label: RE-2045, cells: [Druckerei Köhler, Offen, "1.140,00"], menu: rechnung}
          - {label: RE-2046, cells: [Gärtnerei Jäger, Entwurf, "310,00"], menu: rechnung}
    shell:
      content:
        name: Kontor
        icon: receipt
        search: Suchen
        action: Neue Rechnung
        nav:
          - {label: Übersicht, icon: home}
          - {label: Angebote, icon: file-text, count: 3}
          - {label: Mahnwesen, icon: bell}
          - {label: Berichte, icon: chart}
          - {label: Einstellungen, icon: settings}
    words:
      quote: „{text}“
      list: "{first}, {second}"
      items: "{n} Einträge"
      cancel: Abbrechen
      and_more: "{names} und {n} weitere"
      done: "{item} für {subject} ausgeführt"
      cancelled: "{item} für {subject} abgebrochen"
      turned_on: "{item} für {subject} eingeschaltet"
      turned_off: "{item} für {subject} ausgeschaltet"
      undo: Rückgängig
      undone: "{item} wurde rückgängig gemacht"
      last_change: "Letzte Änderung: {item}"
      task_completed: Aufgabe erledigt
      many: "{item} ({n} Einträge)"
      selected: "{n} ausgewählt"
      empty: Keine Einträge
      not_for_all: Nicht für alle möglich
      dismiss: Dialog schließen
      select: "{name} auswählen"
      select_all: Alle auswählen
      more_actions: Weitere Aktionen für {name}
      actions: Aktionen
      errors: ["{item} ist fehlgeschlagen: {cause}."]
      error_causes: [Der Server antwortet nicht, Die Verbindung wurde getrennt]
      comments: ["Könnten Sie bei {target} bitte noch {item} wählen? Danke!"]
      commenters: [Jutta Brandes, Deniz Albrecht]
      commented: hat gerade kommentiert
      comment_by: Kommentar von {author}
