chutes_layer(app
  SOURCES input.cpp one_piece.cpp own_input.cpp progress_line.cpp request.cpp usage.cpp wording.cpp
          options/keywords.cpp options/option_table.cpp options/resolve.cpp options/rule_flags.cpp
          options/value_parsers.cpp options/values.cpp
          play/odds.cpp play/table_game.cpp play/thrower.cpp
  USES base game boards sim exact strategy compare optimize fields design)
target_compile_definitions(chutes_layer_app PUBLIC CHUTES_VERSION="${PROJECT_VERSION}")
