name: ops

vocabulary:
  keywords: [server, host, shard, cluster, node, prod, cache, alert]
  icon: server
  media: chart
  titles: [Production fleet, Hosts by region, Compute pool]
  names: [web-eu-01, web-eu-02, web-us-01, web-us-02, db-primary, db-replica, cache-east, cache-west, queue-blue, queue-green, edge-proxy-a, edge-proxy-b]
  folders: [Frankfurt zone, Virginia zone, Singapore zone]
  meta: "CPU ##%"
  details: ["10.0.#.##, up ## days", "Patched # days ago", "## open connections"]
  badges: [Healthy, Running, Draining]
  columns: [[Host], [CPU, "##%"], [Memory, "## GB"], [Latency, "## ms"]]
  actions:
    - [Power, Restart, Restart in safe mode, Shut down, Suspend]
    - [Connect, Open terminal, Open serial console, Copy IP address, Copy host name]
    - [Diagnose, View logs, View audit logs, View metrics, Run health check]
    - [Snapshots, Take snapshot, Restore snapshot, Schedule snapshot, Download snapshot]
    - [Protection, Lock, Unlock, Mute alerts, Unmute alerts]
  nested: [[Migrate to], [Europe, North America, Asia], [Zone A, Zone B, Zone C]]
  checks: [Monitoring, CPU alerts, Disk alerts, Memory alerts, Network alerts, Collect traces, Collect logs]
  radios: [[Log level, Debug, Info, Warning, Error], [Patch window, Nightly, Weekly, Monthly]]
  confirms: [[Terminate host, "Its local disks are erased.", Terminate], [Reimage host, "The system disk is replaced.", Reimage], [Drain traffic, "New requests go elsewhere.", Drain]]
  chips: [Linux, On demand, Reserved, Last hour]
  buttons: [Add capacity, Refresh]
  switches: [Rolling updates, Auto-scaling, Page on failure]
  sliders: [Scale-out threshold, Traffic weight]
  stats: [[Uptime, "99.9#%"], [Requests, "#.#k/s"], [Error rate, "0.#%"]]
  notes: [The next maintenance window is on Sunday., Metrics lag by up to one minute.]

collection:
  titles: [Deployed services, Service inventory, Cluster workloads]
  noun: service
  heading: Service
  names: >-
    checkout-{api|web|worker}, billing-{api|cron|worker}, search-{api|indexer}, auth-{proxy|tokens|sessions}, image-{resizer|cache},
    email-{sender|renderer}, orders-{api|sync|events}, metrics-{agent|store}, catalog-{api|import}, gateway-{edge|admin},
    reports-{daily|weekly|monthly}, queue-{main|retry}, geo-{lookup|tiles}, ledger-{read|write}, push-{ios|android},
    fraud-{rules|scorer}, logs-{shipper|parser}, video-{encoder|packager}, cart-{api|cache}, flags-{api|relay}, pdf-{export|preview}
  buttons: [New service, Import config, Runbooks]
  menu:
    - [copy, Copy endpoint]
    - [power, Lifecycle, Redeploy, Roll back]
    - [server, Infrastructure, Add a replica, Clear cache]
    - [activity, Monitoring, Send a test page, Export logs]
  remove: {item: Decommission, do: decommission @, prompt: 'Decommission this service and release its hosts?'}
  fields:
    - name: Region
      submenu: Infrastructure > Migrate to
      is: hosted in %
      do: migrate @ to % | move @ to %
      same: migrate @ to the same region as %
      options:
        - {text: Dublin, intent: get @ hosted in Ireland}
        - {text: Frankfurt, intent: get @ hosted in Germany}
        - {text: Tokyo, intent: get @ hosted in Japan}
        - {text: Sydney, intent: get @ hosted in Australia}
        - {text: Toronto, intent: get @ hosted in Canada}
    - name: State
      flag: true
      submenu: Lifecycle
      adjective: '%'
      options:
        - {text: Stopped, item: Stop, do: stop @, intent: take @ offline for now | shut @ down until further notice}
        - {text: Running, item: Start, do: start @, intent: bring @ back online}
    - name: Alerts
      flag: true
      submenu: Monitoring
      options:
        - {text: Enabled, item: Unmute alerts, is: with alerts enabled, do: unmute the alerts for @, intent: make sure that on-call hears about trouble with @ again}
        - {text: Muted, item: Mute alerts, is: with alerts muted, do: mute the alerts for @, intent: keep @ from paging on-call | silence the pages that come from @}
  measures:
    - {name: Last deploy, date: true, most: most recently deployed, least: least recently deployed, over: was last deployed after %, below: was last deployed before %}
    - {name: Monthly cost, format: $%, range: [40, 2900], most: most expensive | costliest, least: cheapest, over: with a monthly cost above %, below: with a monthly cost below %}
  prerequisites: [{blocks: [Decommission, Region], until: Stopped, reason: Stop it first}]
  dependencies:
    - {blocks: [Stopped], until: Stopped, reason: '% calls it. Stop that first'}
    - {blocks: [Running], until: Running, reason: It needs %. Start that first}
  refusals: [Only its own team can do this, Compliance does not allow this]
  folders: [Core platform, Customer apps, Data pipeline, Internal tools]
  checks: [[Runtime, Autoscale, Collect traces, Health checks, Sticky sessions, Read-only disk, Spot instances]]
  radios: [[Log level, Debug, Info, Warning, Error], [Patch window, Nightly, Weekly, Monthly]]

shell:
  name: Stackwatch
  icon: activity
  search: Search servers
  action: New monitor
  nav:
    - {label: Overview, icon: home}
    - {label: Hosts, icon: server}
    - {label: Services, icon: layers}
    - {label: Incidents, icon: alert, count: 4}
    - {label: Logs, icon: terminal}
    - {label: Databases, icon: database}
    - {label: Costs, icon: card}
    - {label: Settings, icon: settings}
  stats:
    - {label: Uptime, value: "99.98%", meta: Last 30 days}
    - {label: Hosts up, value: "142", meta: "2 in maintenance"}
    - {label: Response time, value: "118 ms", meta: "95th percentile"}
    - {label: Cloud spend, value: "$38,600", meta: "4% under budget"}
  charts:
    - {title: Requests a second, media: chart, meta: Last 24 hours}
    - {title: Errors by day, media: bars, meta: Last 2 weeks}
    - {title: CPU by host, media: heatmap, meta: Last 6 hours}
  lists:
    - title: Service latency
      rows:
        - [api-gateway, "42 ms"]
        - [auth, "18 ms"]
        - [checkout, "131 ms"]
        - [catalogue, "64 ms"]
        - [search, "88 ms"]
        - [mailer, "210 ms"]
        - [image-proxy, "37 ms"]
    - title: Busiest hosts
      rows:
        - [web-07, "84%"]
        - [db-primary, "78%"]
        - [queue-02, "71%"]
        - [web-03, "69%"]
        - [search-01, "66%"]
        - [batch-11, "61%"]
        - [edge-04, "55%"]
    - title: Recent changes
      rows:
        - [auth scaled to 8, "12 min"]
        - [TLS certificate issued, "48 min"]
        - [checkout 4.12 shipped, "2 h"]
        - [Disk added to db-02, "4 h"]
        - [DNS record updated, "6 h"]
        - [Kernel patched, "1 day"]
        - [Old images pruned, "2 days"]
    - title: Regions
      rows:
        - [Virginia, "48 hosts"]
        - [Oregon, "26 hosts"]
        - [Frankfurt, "31 hosts"]
        - [Dublin, "14 hosts"]
        - [Singapore, "11 hosts"]
        - [Sydney, "7 hosts"]
        - [São Paulo, "5 hosts"]
    - title: Scheduled jobs
      rows:
        - [Rotate logs, "00:00"]
        - [Dump databases, "01:30"]
        - [Rebuild the index, "02:15"]
        - [Renew certificates, "03:00"]
        - [Sync the warehouse, "04:00"]
        - [Send usage mail, "07:00"]
        - [Check quotas, "12:00"]
    - title: Objectives
      rows:
        - [Sign-in success, "99.97%"]
        - [Checkout success, "99.92%"]
        - [Search under 300 ms, "99.4%"]
        - [Mail within a minute, "99.8%"]
        - [API availability, "99.99%"]
        - [Fresh dashboards, "98.9%"]
        - [Webhook delivery, "99.7%"]
