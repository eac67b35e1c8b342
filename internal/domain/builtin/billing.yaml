name: billing

vocabulary:
  keywords: [invoice, payment, bill, inv]
  icon: receipt
  media: bars
  titles: [Open invoices, Accounts receivable, Invoices this quarter]
  names: [INV-20418, INV-20481, INV-20814, INV-20841, INV-21048, INV-21084, INV-24018, INV-24081, INV-28014, INV-28041, INV-20148, INV-20184]
  folders: [Due this week, Due next week, In dispute]
  meta: "$#,###"
  details: ["Due in 1# days", "Issued # days ago", "# line items, net 30"]
  badges: [Sent, Viewed, Overdue]
  columns: [[Invoice], [Net, "$#,###"], [Tax, "$###"], [Paid, "$###"]]
  actions:
    - [Send, Send reminder, Send final reminder, Send receipt, Send statement]
    - [Export, Export as PDF, Export as CSV, Export as XML, Print]
    - [Payments, Record payment, Record partial payment, Copy payment link, View payment history]
    - [Adjust, Edit due date, Edit billing address, Add discount, Add late fee]
    - [Records, Duplicate, Attach document, Add note, Flag for review]
  nested: [[Post to ledger], [Sales, Services, Subscriptions], [This period, Last period, Next period]]
  checks: [Show on invoice, Tax number, Order number, Bank details, Payment terms, Line discounts, Line taxes]
  radios: [[Terms, Net 15, Net 30, Net 45, Net 60], [Currency, USD, EUR, GBP]]
  confirms: [[Void invoice, "It can no longer be paid.", Void], [Write off balance, "The balance becomes bad debt.", Write off], [Refund payment, "The money goes back in full.", Refund]]
  chips: [Unpaid, This quarter, Over $500, Domestic]
  buttons: [New invoice, Import]
  switches: [Automatic reminders, Include tax, Accept cards]
  sliders: [Reminder interval, Grace period]
  stats: [[Outstanding, "$##.#k"], [Collected, "$###k"], [Days to pay, "2#"]]
  notes: [The books close on the last working day., Amounts are shown before bank fees.]

collection:
  titles: [Receivables, Customer invoices, Invoice register]
  noun: invoice
  heading: Invoice
  names: 'INV-2##{14|41}, INV-2##{07|70}, INV-2##{38|83}, INV-2##{56|65}, INV-2##{29|92}, INV-2##{18|81}'
  buttons: [New invoice, Import, Statements]
  menu:
    - [download, Download PDF]
    - [copy, Duplicate]
    - [card, Payment, Copy payment link, Add a late fee]
    - [bell, Collections, Resend by email, Print a letter]
  remove: {item: Void, do: void @, prompt: 'Void this invoice and take it off the books?'}
  fields:
    - name: Customer
      is: billed to % | addressed to %
      options: [Alder Foods, Birchway Ltd, Corvid Labs, Dunmore Hotels, Eastgate Print, Fenwick Motors, Halden Dental]
    - name: Status
      submenu: Payment > Mark as
      adjective: '%'
      do: mark @ as %
      same: give @ the same status as %
      options:
        - {text: Pending, intent: record that we are simply still waiting for the money for @, unless: [Paid, Refunded]}
        - {text: Paid, intent: record that the money for @ has arrived | show that the customer has settled @, unless: Refunded}
        - {text: Disputed, intent: record that the customer is contesting @, unless: Refunded}
        - {text: Refunded, intent: record that we gave the money for @ back, unless: Pending}
    - name: Reminders
      flag: true
      submenu: Collections
      options:
        - {text: Paused, item: Pause reminders, is: with reminders paused, do: pause the reminders for @, intent: stop the automatic chasing of @ | see that the customer is no longer nagged about @}
        - {text: Active, item: Resume reminders, is: with reminders active, do: resume the reminders for @, intent: get the automatic chasing of @ going again, unless: [Paid, Refunded]}
  measures:
    - {name: Due, date: true, most: with the latest due date, least: with the earliest due date, over: due after %, below: due before %}
    - {name: Amount, format: €%, range: [120, 9800], most: largest | highest-value, least: smallest | lowest-value, over: for more than %, below: for less than %}
  prerequisites: [{blocks: [Void, Disputed, Refunded], until: Paused, reason: Pause its reminders first}]
  dependencies:
    - {blocks: [Paid], until: Paid, reason: One transfer covers % too. Mark that as paid first}
    - {blocks: [Void], until: Paused, reason: It is chased with %. Pause reminders there first}
  refusals: [Only the controller can do this, The auditors do not allow this]
  folders: [Direct sales, Resellers, Service plans, Trade shows]
  checks: [[Print on invoice, Tax number, Order number, Bank details, Line discounts, Delivery address, QR code]]
  radios: [[Terms, Net 15, Net 30, Net 45, Net 60], [Language, English, French, German, Spanish]]

shell:
  name: Ledgerline
  icon: receipt
  search: Search invoices
  action: New invoice
  nav:
    - {label: Overview, icon: home}
    - {label: Invoices, icon: receipt, count: 23}
    - {label: Payments, icon: card}
    - {label: Customers, icon: users}
    - {label: Subscriptions, icon: refresh}
    - {label: Expenses, icon: cart, count: 6}
    - {label: Taxes, icon: file-text}
    - {label: Settings, icon: settings}
  stats:
    - {label: Collected, value: "$482,300", meta: "+6.4% this month"}
    - {label: Overdue, value: "$18,940", meta: "9 invoices"}
    - {label: Days to pay, value: "21", meta: Down from 24}
    - {label: Failed charges, value: "1.2%", meta: "14 to retry"}
  charts:
    - {title: Cash received, media: chart, meta: Last 30 days}
    - {title: Billed by month, media: bars, meta: This year}
    - {title: Payments by hour, media: heatmap, meta: Last 7 days}
  lists:
    - title: Latest invoices
      rows:
        - [INV-2291 Hosting, "$4,200"]
        - [INV-2290 Licences, "$12,800"]
        - [INV-2289 Training, "$1,950"]
        - [INV-2288 Support, "$3,600"]
        - [INV-2287 Hosting, "$4,200"]
        - [INV-2286 Consulting, "$7,425"]
        - [INV-2285 Add-ons, "$640"]
    - title: Ageing
      rows:
        - [Not yet due, "$96,400"]
        - ["1 to 15 days", "$8,120"]
        - ["16 to 30 days", "$5,300"]
        - ["31 to 45 days", "$2,760"]
        - ["46 to 60 days", "$1,480"]
        - ["61 to 90 days", "$890"]
        - [Over 90 days, "$390"]
    - title: Payment methods
      rows:
        - [Credit card, "46%"]
        - [Bank transfer, "27%"]
        - [Direct debit, "15%"]
        - [Wallet, "6%"]
        - [Account credit, "3%"]
        - [Cheque, "2%"]
        - [Voucher, "1%"]
    - title: Plans
      rows:
        - [Starter, "1,842"]
        - [Team, "1,206"]
        - [Business, "574"]
        - [Enterprise, "88"]
        - [Education, "131"]
        - [Non-profit, "47"]
        - [Legacy, "24"]
    - title: Spending
      rows:
        - [Payroll, "$214,000"]
        - [Cloud services, "$38,600"]
        - [Rent, "$22,500"]
        - [Advertising, "$19,300"]
        - [Software, "$11,750"]
        - [Travel, "$6,420"]
        - [Insurance, "$2,900"]
    - title: Coming up
      rows:
        - [Card payout, "18 Jun"]
        - [Sales tax filing, "20 Jun"]
        - [Supplier run, "24 Jun"]
        - [Salaries, "27 Jun"]
        - [Books close, "3 Jul"]
        - [Annual renewals, "8 Jul"]
        - [Audit fieldwork, "15 Jul"]
