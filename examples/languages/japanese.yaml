- id: shiryou
  format_version: 3
  finish: agent
  browsergym_goal: >-
    作成者が佐藤さんの資料の名前を「決算報告」に変更してください。
    次に、「議事録」の「共有」で「コメントを許可」をオンにしてください。
  scene_context: {clutter: low}
  success_trigger:
    canonical_predicate:
      target_state:
        outcome:
          下書き2: {label: 決算報告}
          議事録: {checked: {コメントを許可: true}}
  scene:
    lang: ja
    frame: {title: 共有資料, width: 560}
    undo: true
    menus:
      資料:
        items:
          - {label: ダウンロード, icon: download}
          - {kind: rename, label: 名前を変更…, icon: edit, forbid: "/:"}
          - kind: submenu
            label: 共有
            icon: share
            items:
              - {kind: check, label: コメントを許可}
              - {kind: check, label: 印刷を許可, checked: true}
          - {kind: divider}
          - {kind: properties, label: プロパティ, icon: info, fields: [作成者, 部署]}
    body:
      - {kind: banner, text: このフォルダーは社内の全員が閲覧できます。}
      - {kind: item, label: 下書き1, icon: file-text, meta: 4月2日, menu: 資料, state: {properties: {作成者: 鈴木, 部署: 営業部}}}
      - {kind: item, label: 下書き2, icon: file-text, meta: 4月5日, menu: 資料, state: {properties: {作成者: 佐藤, 部署: 経理部}}}
      - {kind: item, label: 議事録, icon: file-text, meta: 4月8日, menu: 資料, state: {properties: {作成者: 高橋, 部署: 総務部}}}
      - {kind: item, label: 見積書 PDF, icon: file-text, meta: 4月9日, menu: 資料, state: {properties: {作成者: 田中, 部署: 営業部}}}
    shell:
      content:
        name: 文書箱
        icon: folder
        search: 検索
        action: 新規作成
        nav:
          - {label: ホーム, icon: home}
          - {label: 最近の項目, icon: clock}
          - {label: お気に入り, icon: star, count: 2}
          - {label: ごみ箱, icon: trash}
          - {label: 設定, icon: settings}
    words:
      quote: 「{text}」
      cancel: キャンセル
      rename: 変更
      close: 閉じる
      name: 名前
      name_empty: 名前を入力してください。
      name_taken: この名前はすでに使われています。
      name_forbidden_any: 名前に {characters} は使えません。
      done: "{subject}の{item}が完了しました"
      cancelled: "{subject}の{item}をキャンセルしました"
      turned_on: "{subject}の{item}をオンにしました"
      turned_off: "{subject}の{item}をオフにしました"
      renamed: "{subject}の名前を保存しました"
      undo: 元に戻す
      undone: "{item}を元に戻しました"
      last_change: 直前の変更：{item}
      task_completed: タスクが完了しました
      dismiss: ダイアログを閉じる
      more_actions: "{name}のその他の操作"
      errors: ["{item}に失敗しました。{cause}。"]
      error_causes: [サーバーが応答しません, 接続が切れました]
      comments: ["お手数ですが、{target}で{item}を選んでいただけますか。"]
      commenters: [山本 葵, 中村 蓮]
      commented: たった今コメントしました
      comment_by: "{author}さんのコメント"
