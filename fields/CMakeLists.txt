chutes_layer(fields
  SOURCES flat_fields.cpp
  USES base game sim exact compare optimize)
