columns:
- name: price
  type: float64
- name: id
  type: int32
