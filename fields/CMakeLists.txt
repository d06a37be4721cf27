chutes_layer(fields
  SOURCES flat_fields.cpp sampling_error.cpp
  USES base game sim exact compare optimize)
