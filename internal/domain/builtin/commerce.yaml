name: commerce

vocabulary:
  keywords: [product, order, item]
  icon: tag
  media: photo
  titles: [Outdoor range, Low stock, Autumn catalog]
  names: [Trail tent 2P, Trail tent 3P, Down jacket, Rain jacket, Steel flask 1 L, Steel flask 2 L, Day pack 20, Day pack 28, Wool socks, Wool scarf, Camp stove, Camp stool]
  folders: [Main store, Outlet store, Trade store]
  meta: "$##.99"
  details: ["## in stock", "### sold this year", "Rated 4.# of 5"]
  badges: [Active, On sale, Bestseller]
  columns: [[Product], [List price, "$##.99"], [Stock, "##"], [Sold, "###"]]
  actions:
    - [Pricing, Edit price, Edit sale price, Add discount, View price history]
    - [Stock, Add stock, Move stock, Count stock, Print barcode]
    - [Listing, Publish, Unpublish, Preview in store, Pin to home page]
    - [Copy, Copy SKU, Copy store link, Duplicate, Duplicate with images]
    - [Export, Export as CSV, Export as JSON, Export reviews, Download images]
  nested: [[Add to collection], [Hiking, Camping, Climbing], [Featured, New arrivals, Clearance]]
  checks: [Channels, Online shop, Mobile app, Marketplace, Retail tills, Wholesale, Social shop]
  radios: [[Tax class, Standard, Reduced, Exempt], [When sold out, Hide it, Back-order, Waiting list]]
  confirms: [[Delete product, "Its reviews are deleted too.", Delete], [Discontinue product, "It will not be reordered.", Discontinue], [Reset stock, "The count goes to zero.", Reset]]
  chips: [In season, Under $100, Own brand, Bundles]
  buttons: [Add product, Import]
  switches: [Track inventory, Show ratings, Free returns]
  sliders: [Reorder point, Markup]
  stats: [[Sales today, "$#,###"], [Conversion, "#.#%"], [Returns, "1.#%"]]
  notes: [The seasonal sale starts at midnight., Prices include sales tax.]

collection:
  titles: [Product catalogue, Store inventory, Autumn range]
  noun: product
  heading: Product
  names: >-
    {Linen|Cotton|Denim} apron, {Oak|Walnut|Bamboo} tray, {Small|Large} stoneware jug, {Blue|Green|Grey} wool throw, {Brass|Copper} desk lamp,
    {Cedar|Fig|Amber} candle, {Round|Oval} wall mirror, {Tall|Short} glass vase, {Jute|Sisal} doormat, {Bread|Paring} knife,
    {Espresso|Latte} cup set, {Bath|Hand} towel, {Cork|Slate} coasters, {Wicker|Wire} basket, {Velvet|Canvas} cushion,
    {Salt|Pepper} mill, {Steel|Enamel} kettle, {Pasta|Salad} bowl, {Wall|Alarm} clock, {Clay|Concrete} planter, {Pine|Beech} stool
  buttons: [Add product, Import, Print labels]
  menu:
    - [copy, Duplicate]
    - [cart, Storefront, Copy product link, Feature on home page]
    - [truck, Fulfilment, Order more stock, Print barcode]
    - [tag, Pricing, Round to nearest pound, Schedule a discount]
  remove: {item: Delete, do: delete @, prompt: 'Delete this product and its reviews?'}
  fields:
    - name: Warehouse
      submenu: Fulfilment > Ship from
      is: shipped from % | stocked in %
      do: have @ shipped from % | switch @ to the % warehouse
      intent: see that orders for @ go out of % from now on
      same: give @ the same warehouse as %
      options: [Leeds, Bristol, Glasgow, Cardiff, Belfast]
    - name: Delivery
      submenu: Fulfilment > Delivery
      is: with % delivery
      do: set @ to % delivery
      same: give @ the same delivery option as %
      options:
        - {text: Standard, intent: have @ sent at the ordinary speed}
        - {text: Express, intent: have @ sent the fastest way we offer}
        - {text: Economy, intent: have @ sent the slowest and cheapest way}
    - name: Listing
      flag: true
      submenu: Storefront
      adjective: '%'
      options:
        - {text: Withdrawn, item: Withdraw, do: withdraw @, intent: keep shoppers from seeing @ for now}
        - {text: Live, item: Put live, do: put @ live, intent: let shoppers see @ again}
  measures:
    - {name: Price, format: £%, range: [9, 140], most: most expensive, least: cheapest, over: priced above %, below: priced below %}
    - {name: In stock, format: '%', range: [3, 480], most: with the most stock, least: with the least stock, over: with more than % in stock, below: with fewer than % in stock}
  prerequisites: [{blocks: [Delete, Warehouse], until: Withdrawn, reason: Withdraw it first}]
  dependencies:
    - {blocks: [Withdrawn], until: Withdrawn, reason: Bundled with %. Withdraw that first}
    - {blocks: [Live], until: Live, reason: Sold with %. Put that live first}
  refusals: [Only the supplier can do this, The supplier's terms forbid this]
  folders: [Bestsellers, Clearance, Gift ideas, New season]
  checks: [[At checkout, Offer gift wrap, Accept vouchers, Allow pre-orders, Earn loyalty points, Ask for a review]]
  radios: [[Tax class, Full rate, Reduced rate, Zero rate, Exempt], [Returns window, 14 days, 28 days, 60 days, 100 days]]

shell:
  name: Shopfront
  icon: cart
  search: Search orders
  action: Add product
  nav:
    - {label: Home, icon: home}
    - {label: Orders, icon: cart, count: 18}
    - {label: Products, icon: tag}
    - {label: Customers, icon: users}
    - {label: Stock, icon: box, count: 6}
    - {label: Promotions, icon: ticket}
    - {label: Reports, icon: chart}
    - {label: Settings, icon: settings}
  stats:
    - {label: Takings today, value: "$7,412", meta: "+9% on last Tuesday"}
    - {label: Parcels to pack, value: "18", meta: "Pick-up at 15:00"}
    - {label: Abandoned carts, value: "64", meta: "$2,310 in value"}
    - {label: Shop rating, value: "4.8", meta: "1,904 reviews"}
  charts:
    - {title: Takings, media: chart, meta: Last 30 days}
    - {title: Units by week, media: bars, meta: This quarter}
    - {title: Checkouts by hour, media: heatmap, meta: Last 7 days}
  lists:
    - title: Best sellers
      rows:
        - [Linen shirt, "412"]
        - [Canvas tote, "388"]
        - [Wool socks, "341"]
        - [Enamel mug, "296"]
        - [Rain jacket, "214"]
        - [Leather belt, "187"]
        - [Cotton cap, "152"]
    - title: New orders
      rows:
        - ["#58219 Berlin", "$84.00"]
        - ["#58218 Lyon", "$129.50"]
        - ["#58217 Leeds", "$32.90"]
        - ["#58216 Porto", "$58.00"]
        - ["#58215 Ghent", "$210.40"]
        - ["#58214 Turin", "$46.75"]
        - ["#58213 Malmö", "$129.00"]
    - title: Running low
      rows:
        - ["Rain jacket, M", "4 left"]
        - ["Linen shirt, L", "6 left"]
        - [Wool scarf, "7 left"]
        - [Gift box, "9 left"]
        - ["Canvas tote, navy", "11 left"]
        - [Water bottle, "12 left"]
        - ["Notebook, A5", "14 left"]
    - title: Voucher codes
      rows:
        - [WELCOME10, "642 uses"]
        - [SUMMER20, "418 uses"]
        - [FREESHIP, "377 uses"]
        - [STUDENT, "203 uses"]
        - [BUNDLE3, "126 uses"]
        - [BIRTHDAY, "88 uses"]
        - [COMEBACK, "51 uses"]
    - title: Return reasons
      rows:
        - [Too small, "34%"]
        - [Too large, "22%"]
        - [Changed their mind, "17%"]
        - [Not as pictured, "11%"]
        - [Arrived late, "7%"]
        - [Damaged, "6%"]
        - [Wrong product, "3%"]
    - title: Sold through
      rows:
        - [Online store, "58%"]
        - [Mobile app, "19%"]
        - [Marketplace, "9%"]
        - [High street shop, "7%"]
        - [Social posts, "4%"]
        - [Wholesale, "2%"]
        - [Telephone, "1%"]
