name: security

vocabulary:
  keywords: [key, token, secret]
  icon: key
  media: chart
  titles: [Service credentials, Keys due for rotation, Access tokens]
  names: [deploy-key-prod, deploy-key-test, ci-read-token, ci-write-token, webhook-secret-a, webhook-secret-b, backup-signer, bundle-signer, vpn-cert-2024, vpn-cert-2025, partner-api-eu, partner-api-uk]
  folders: [Platform vault, Payments vault, Vendor vault]
  meta: "## days left"
  details: ["Last used ## minutes ago", "# scopes granted", "Fingerprint #f:#a:#c"]
  badges: [Active, Expiring, Restricted]
  columns: [[Credential], [Scopes, "#"], [Calls, "#,###"], [Age, "## d"]]
  actions:
    - [Copy, Copy key ID, Copy public key, Copy fingerprint, Copy secret path]
    - [Lifetime, Rotate now, Schedule rotation, Extend expiry, Suspend]
    - [Audit, View usage, View denied calls, Download audit trail, Flag as exposed]
    - [Permissions, Edit scopes, Edit allowed networks, Add owner, Request approval]
    - [Secret value, Reveal value, Hide value, Verify signature, Download certificate]
  nested: [[Grant to], [Developers, Auditors, Contractors], [For an hour, For a day, For a week]]
  checks: [Scopes, Read data, Write data, Read users, Write users, Read billing, Manage hooks]
  radios: [[Rotate every, 30 days, 60 days, 90 days], [Sensitivity, Public, Internal, Confidential, Secret]]
  confirms: [[Revoke key, "Its clients fail at once.", Revoke], [Revoke sessions, "Its clients must sign in again.", Revoke], [Regenerate secret, "The old value stops working.", Regenerate]]
  chips: [Machine owned, Unused, RSA, High risk]
  buttons: [Create key, Scan]
  switches: [Require two factors, Alert on new network, Mask values]
  sliders: [Session length, Risk threshold]
  stats: [[Blocked calls, "##"], [Rotated on time, "9#%"], [Open findings, "#"]]
  notes: [The quarterly access review is under way., Every reveal is written to the audit trail.]

collection:
  titles: [Access keys, API credentials, Key vault]
  noun: key
  heading: Key
  names: >-
    deploy-{prod|stage|dev}, backup-{nightly|offsite}, ci-{runner|publisher|scanner}, partner-{acme|apex}, mobile-{beta|store},
    warehouse-{etl|bi}, terraform-{plan|apply}, grafana-{cloud|local}, payroll-{bank|tax}, sso-{bridge|sync}, crm-{push|pull},
    kiosk-{lobby|cafe|depot}, chatbot-{live|sandbox}, dns-{primary|standby}, vpn-{london|lagos|lima}, sms-{alerts|codes},
    cdn-{purge|upload}, pentest-{spring|autumn}, helpdesk-{bot|widget}, archive-{cold|warm}, wiki-{search|embed}
  buttons: [Create key, Policies, Export list]
  menu:
    - [copy, Copy key ID]
    - [key, Credential, Rotate secret, Extend by a year]
    - [shield, Permissions, Restrict by IP address]
    - [user, Ownership, Ask for a review]
  remove: {item: Revoke, do: revoke @, prompt: 'Revoke this key? It can never be used again.'}
  fields:
    - name: Custodian
      people: true
      submenu: Ownership > Custodian
      is: held by %
      do: make % the custodian of @
      intent: make % the person who answers for @ | put @ in the care of %
      same: give @ the same custodian as %
    - name: Scope
      submenu: Permissions > Scope
      is: with % scope
      do: set the scope of @ to %
      same: give @ the same scope as %
      options:
        - {text: Read, intent: let @ look at data but never alter it}
        - {text: Write, intent: let @ alter data but not manage the account}
        - {text: Admin, intent: give @ full control of the account}
    - name: Status
      flag: true
      submenu: Credential
      adjective: '%'
      options:
        - {text: Suspended, item: Suspend, do: suspend @, intent: stop @ from working for now in a way that we can undo}
        - {text: Active, item: Reactivate, do: reactivate @, intent: get @ working again}
  measures:
    - {name: Issued, date: true, most: newest, least: oldest, over: was issued after %, below: was issued before %}
    - {name: Total calls, format: '%', range: [12, 8800], most: with the most calls, least: with the fewest calls, over: with more than % calls, below: with fewer than % calls}
  prerequisites: [{blocks: [Revoke, Scope], until: Suspended, reason: Suspend it first}]
  dependencies:
    - {blocks: [Suspended], until: Suspended, reason: It signs %. Suspend that first}
    - {blocks: [Active], until: Active, reason: Signed by %. Reactivate that first}
  refusals: [An inquiry rules this out, Only head office can do this]
  folders: [Finance vault, Platform vault, Retail vault, Vendor vault]
  checks: [[Safeguards, Log every call, Require TLS 1.3, Office hours only, Block Tor exits, Scan for leaks]]
  radios: [[Rate limit, 10 a minute, 60 a minute, 600 a minute, Unlimited], [Sensitivity, Low, Moderate, High, Critical]]

shell:
  name: Keyhaven
  icon: shield
  search: Search the audit log
  action: New policy
  nav:
    - {label: Posture, icon: shield}
    - {label: Identities, icon: users}
    - {label: Secrets, icon: key}
    - {label: Devices, icon: server}
    - {label: Findings, icon: alert, count: 11}
    - {label: Audit log, icon: list}
    - {label: Compliance, icon: check}
    - {label: Settings, icon: settings}
  stats:
    - {label: Posture score, value: "86", meta: "+4 this month"}
    - {label: Two-step sign-in, value: "98%", meta: "8 accounts to go"}
    - {label: Blocked today, value: "1,942", meta: From 61 addresses}
    - {label: Patched devices, value: "94%", meta: Within 14 days}
  charts:
    - {title: Sign-in attempts, media: chart, meta: Last 30 days}
    - {title: Findings by week, media: bars, meta: This quarter}
    - {title: Blocked by hour, media: heatmap, meta: Last 7 days}
  lists:
    - title: Audit log
      rows:
        - [Role changed, "4 min"]
        - [Secret rotated, "22 min"]
        - [Device enrolled, "1 h"]
        - [Policy published, "2 h"]
        - [Session ended, "3 h"]
        - [Group created, "5 h"]
        - [Domain verified, "1 day"]
    - title: Findings
      rows:
        - [Unused admin roles, "6"]
        - [Weak TLS settings, "2"]
        - [Unpatched laptops, "24"]
        - [Old dependencies, "17"]
        - [Shared accounts, "3"]
        - [Missing log sources, "1"]
        - [Wide firewall rules, "4"]
    - title: Controls passing
      rows:
        - [Access control, "96%"]
        - [Encryption, "100%"]
        - [Logging, "92%"]
        - [Backups, "100%"]
        - [Supplier checks, "81%"]
        - [Incident response, "94%"]
        - [Staff training, "89%"]
    - title: Certificates
      rows:
        - [www.example.com, "74 days"]
        - [api.example.com, "61 days"]
        - [mail.example.com, "48 days"]
        - [vpn.example.com, "33 days"]
        - [cdn.example.com, "27 days"]
        - [sso.example.com, "19 days"]
        - [git.example.com, "12 days"]
    - title: Sign-in methods
      rows:
        - [Passkey, "44%"]
        - [Authenticator app, "31%"]
        - [Hardware key, "12%"]
        - [Push prompt, "8%"]
        - [Text message, "2%"]
        - [Password only, "2%"]
        - [Recovery code, "1%"]
    - title: Access reviews
      rows:
        - [Finance systems, "20 Jun"]
        - [Production databases, "24 Jun"]
        - [Source code, "30 Jun"]
        - [Customer records, "7 Jul"]
        - [Office doors, "14 Jul"]
        - [Contractors, "21 Jul"]
        - [Cloud consoles, "28 Jul"]
