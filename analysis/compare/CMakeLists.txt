chutes_layer(compare
  SOURCES compare.cpp fit_tests.cpp
  USES base game sim exact)
