site_name: zui
site_description: An immediate-mode UI toolkit and game widget kit for pygame-ce
exclude_docs: |
  *.py
  __pycache__/

theme:
  name: mkdocs
  color_mode: dark
  nav_style: dark

validation:
  omitted_files: warn
  anchors: warn

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [., widgets]
          options:
            extensions: [docs/api/extension.py]
            filters: ["!^_"]
            separate_signature: true
            show_root_toc_entry: false
            show_signature_annotations: true
            show_source: false
            merge_init_into_class: true

nav:
  - Start:
      - Overview: index.md
      - tutorial.md
      - demos.md
      - from-pygame-gui.md
      - from-zui.md
  - Screens: [widgets.md, layout.md, motion.md, maps-and-charts.md, text.md, themes.md, sprites-and-fonts.md]
  - Input: [input.md, actions.md, players.md, text-entry.md, drag-and-drop.md]
  - The kit: [shop-and-inventory.md, dialogue.md, menus.md, hud.md, cards.md]
  - Games: [embedding.md, loading.md, platforms.md, scenes.md, mechanics.md]
  - Checking: [testing.md, tools.md, speed.md, limits.md]
  - Extending: [custom-widgets.md, architecture.md]
  - API reference:
      - api/ui.md
      - api/node.md
      - api/zui.md
      - api/scene.md
      - api/text.md
      - api/theme.md
      - api/gpu.md
      - api/testing.md
      - api/kit.md
      - api/mechanics.md
