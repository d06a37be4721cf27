chutes_layer(commands
  SOURCES commands.cpp
          compare.cpp design.cpp duel.cpp generate.cpp optimize.cpp play.cpp show.cpp simulate.cpp solve.cpp
          analysis/analysis.cpp analysis/board_result.cpp analysis/digest.cpp analysis/identity.cpp analysis/illustrate.cpp analysis/order.cpp analysis/report.cpp
          analysis/report_result.cpp analysis/rows.cpp analysis/run.cpp analysis/study.cpp analysis/tips.cpp
          describe/aims.cpp describe/describe.cpp describe/detail.cpp describe/duel.cpp describe/figure_table.cpp describe/lengths.cpp
          describe/many.cpp describe/optimum.cpp describe/piece.cpp describe/race.cpp describe/sweep.cpp
          describe/skill.cpp describe/totals.cpp describe/versions.cpp
  USES base game boards sim exact strategy compare optimize fields design app report)
