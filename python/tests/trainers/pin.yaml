# Three tasks with one goal, whose row lies elsewhere in each. Only the screenshot tells them apart.
- id: pin-top-left
  browsergym_goal: &goal Pin Cedar.
  success_trigger: &trigger
    canonical_predicate:
      target_instance_label_or_id: Cedar
      target_state: {last_activated_item_path: [Pin]}
  scene_context: {theme: light, placement: top_left, clutter: none}
  scene: &scene
    frame: {title: Plans, width: 360}
    menus:
      plan:
        items: [Open, Pin, Share]
    body:
      - kind: table
        columns: [Plan]
        rows:
          - {label: Alder, menu: plan}
          - {label: Cedar, menu: plan}
          - {label: Maple, menu: plan}
- id: pin-center
  browsergym_goal: *goal
  success_trigger: *trigger
  scene_context: {theme: light, placement: center, clutter: none}
  scene: *scene
- id: pin-bottom-right
  browsergym_goal: *goal
  success_trigger: *trigger
  scene_context: {theme: light, placement: bottom_right, clutter: none}
  scene: *scene
