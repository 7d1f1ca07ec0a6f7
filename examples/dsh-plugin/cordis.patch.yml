- insert:
    - id: undine
      name: undine-dsh
