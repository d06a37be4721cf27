chutes_layer(app
  SOURCES board_maker.cpp input.cpp one_piece.cpp progress_line.cpp request.cpp run.cpp
          options/commands.cpp options/keywords.cpp options/option.cpp options/option_table.cpp
          options/program_options.cpp options/resolve.cpp options/rule_flags.cpp options/value_parsers.cpp options/values.cpp
          play/odds.cpp play/table_game.cpp
          results/digest.cpp results/evaluate.cpp results/fields.cpp results/flat_fields.cpp results/order.cpp results/illustrate.cpp results/report.cpp
          results/stored_result.cpp results/wording.cpp
  USES base game boards sim exact compare optimize design
  LINKS Boost::program_options)
target_compile_definitions(chutes_layer_app PUBLIC CHUTES_VERSION="${PROJECT_VERSION}")
