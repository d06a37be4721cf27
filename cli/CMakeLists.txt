# All but main, so that tests can link it.
chutes_layer(cli
  SOURCES commands.cpp help.cpp play.cpp process.cpp program_options.cpp serve.cpp
          terminal/game_screen.cpp terminal/keyboard.cpp terminal/progress_bar.cpp
          terminal/screen.cpp terminal/terminal_observer.cpp
  USES base game boards sim strategy fields app report commands runner web server
  LINKS Boost::program_options chutes_dependency::gmp)

add_executable(chutes_program main.cpp)
chutes_compile_layer(chutes_program)
chutes_sees(chutes_program base game boards sim strategy app cli)
set_target_properties(chutes_program PROPERTIES OUTPUT_NAME chutes)
target_link_libraries(chutes_program PRIVATE chutes_layer_cli)
add_custom_command(TARGET chutes_program POST_BUILD BYPRODUCTS chutes.1 chutes.bash
                   COMMAND chutes_program --man > chutes.1 COMMAND chutes_program --bash-completion > chutes.bash)
