- id: talabat
  format_version: 3
  finish: agent
  max_steps: 30
  browsergym_goal: >-
    اشحن كل الطلبات الجديدة المتجهة إلى عمّان بخدمة «توصيل سريع»، وفعّل «تغليف هدية» للطلب «مصباح LED مكتبي».
    ثم احذف الطلب الملغى.
  scene_context: {clutter: medium}
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          سجادة صوف: {cells: {الحالة: شحن سريع}}
          إبريق شاي: {cells: {الحالة: شحن سريع}}
          مصباح LED مكتبي: {checked: {تغليف هدية: true}}
          USB-C Hub: {removed: true}
  scene:
    lang: ar
    frame: {title: الطلبات, width: 680}
    selection: checkboxes
    undo: true
    menus:
      طلب:
        items:
          - {label: حفظ بصيغة PDF للطباعة, icon: printer, shortcut: Ctrl+P}
          - {kind: rename, label: إعادة التسمية…, icon: edit}
          - kind: submenu
            label: الشحن
            icon: truck
            items:
              - {label: استلام من المتجر, sets: {cells: {الحالة: جاهز للاستلام}}}
              - kind: submenu
                label: إلى المنزل
                items:
                  - {label: توصيل عادي, sets: {cells: {الحالة: شحن عادي}}}
                  - {label: توصيل سريع, sets: {cells: {الحالة: شحن سريع}}}
                  - {label: Post Plus, sets: {cells: {الحالة: شحن بريدي}}}
          - {kind: check, label: تغليف هدية}
          - {kind: divider}
          - kind: confirm
            label: حذف…
            icon: trash
            danger: true
            modal: true
            prompt: ستختفي الطلبات المحذوفة من القائمة.
            ok: حذف
            sets: {removed: true}
    body:
      - kind: box
        dir: row
        children:
          - {kind: switch, label: تنبيهات المخزون, checked: true}
          - {kind: slider, label: حد التنبيه, value: 30, width: 200}
          - {kind: button, label: تصدير CSV, icon: download}
      - {kind: search, label: ابحث في الطلبات}
      - kind: table
        sortable: true
        columns: [المنتج, المدينة, الحالة, الكمية]
        rows:
          - {label: سجادة صوف, cells: [عمّان, جديد, 2], menu: طلب}
          - {label: مصباح LED مكتبي, cells: [إربد, جديد, 1], menu: طلب}
          - {label: وسادة مطرزة, cells: [عمّان, مُسلَّم, 4], menu: طلب}
          - {label: إبريق شاي, cells: [عمّان, جديد, 12], menu: طلب}
          - {label: USB-C Hub, cells: [العقبة, ملغى, 3], menu: طلب}
          - {label: صينية نحاس, cells: [الزرقاء, جديد, 6], menu: طلب}
    shell:
      content:
        name: دكّان
        icon: cart
        search: بحث
        action: منتج جديد
        nav:
          - {label: الرئيسية, icon: home}
          - {label: المخزون, icon: box, count: 7}
          - {label: العملاء, icon: users}
          - {label: التقارير, icon: chart}
          - {label: الإعدادات, icon: settings}
        stats:
          - {label: زوار اليوم, value: "318", meta: أكثر من المعتاد}
          - {label: نسبة الشراء, value: 4%, meta: آخر 30 يومًا}
          - {label: المرتجعات, value: "9", meta: هذا الشهر}
          - {label: التقييم, value: "4.7", meta: من 5}
        charts:
          - {title: المبيعات اليومية, media: bars, meta: آخر 12 يومًا}
          - {title: الزيارات, media: chart, meta: هذا الشهر}
        lists:
          - title: طرق الدفع
            rows: [[بطاقة, 54%], [نقدًا, 31%], [محفظة, 11%], [تحويل, 4%]]
          - title: مواعيد قريبة
            rows: [[جرد المستودع, الأحد], [وصول بضاعة, الاثنين], [تصوير المنتجات, الأربعاء]]
    words:
      quote: «{text}»
      list: "{first}، {second}"
      items: العناصر المحددة ({n})
      cancel: إلغاء
      rename: حفظ
      and_more: "{names} وغيرها ({n})"
      name: الاسم
      name_empty: أدخل اسمًا.
      name_taken: هذا الاسم مستخدم هنا.
      done: تم تنفيذ {item} على {subject}
      cancelled: أُلغي تنفيذ {item} على {subject}
      turned_on: تم تفعيل {item} على {subject}
      turned_off: تم إيقاف {item} على {subject}
      renamed: تمت إعادة تسمية {subject}
      undo: تراجع
      undone: تم التراجع عن {item}
      last_change: "آخر تغيير: {item}"
      task_completed: اكتملت المهمة
      many: "{item} ({n})"
      selected: "المحدد: {n}"
      selected_hidden: "المحدد: {n}، المخفي: {hidden}"
      no_matches: لا توجد نتائج
      empty: لا يوجد شيء هنا
      not_for_all: لا ينطبق على الكل
      one_at_a_time: عنصر واحد كل مرة
      dismiss: إغلاق
      select: تحديد {name}
      select_all: تحديد الكل
      more_actions: مزيد من الإجراءات على {name}
      actions: الإجراءات
      errors: ["تعذّر تنفيذ {item}: {cause}."]
      error_causes: [لم يستجب الخادم, انقطع الاتصال]
      comments: ["من فضلك اختر {item} للطلب {target}. شكرًا!"]
      commenters: [ليلى حداد, سامر النجار]
      commented: تعليق جديد
      comment_by: تعليق من {author}
