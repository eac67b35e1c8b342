# The built-in domains of each split, and the people whom their rows name. The splits share neither.
# Seeds draw from these lists by position, so their order and length never change.
- name: train
  domains: [files, ops, billing, photos, support, code, mail, design, projects, commerce, analytics, docs]
  people: [Priya Nair, Tomas Novak, Grace Okafor, Liam Walsh, Mei Tanaka, Omar Haddad, Sofia Rossi, Daniel Cho, Hannah Weber, Marcus Bell, Elena Petrova, Ravi Menon, Chloe Martin, Jonas Berg, Amara Diallo, Felix Ortega]
- name: test
  domains: [music, security, logistics, learning, people, workspace]
  people: [Ingrid Solberg, Kofi Mensah, Lucia Ferraro, Yusuf Demir, Nora Quinn, Arjun Rao, Beatriz Lima, Henrik Dahl, Salma Idris, Victor Huang, Wanda Kowal, Theo Laurent, Imani Brooks, Pavel Sokol, Rosa Medina, Kenji Mori]
