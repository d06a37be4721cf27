find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
# The interpreter's own nanobind. pyproject.toml alone says which versions will do.
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_DIR OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS core/field_tree.cpp core/interpreter.cpp core/module.cpp
                    core/own_states.cpp core/running_jobs.cpp core/shared_result.cpp core/watch.cpp)
chutes_compile(_core)
chutes_link_headers(python)
chutes_sees(_core base game boards sim fields app report commands runner python)
target_link_libraries(_core PRIVATE chutes_layer_runner Boost::headers fmt::fmt)
# Another extension in the process may hold other versions of the same templates.
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)

add_custom_command(TARGET _core POST_BUILD BYPRODUCTS commands.pyi
                   COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/write_stub.py $<TARGET_FILE_DIR:_core>)
set_property(TARGET _core APPEND PROPERTY LINK_DEPENDS
             ${CMAKE_CURRENT_SOURCE_DIR}/write_stub.py ${CMAKE_CURRENT_SOURCE_DIR}/chutes/signatures.py)
install(TARGETS _core DESTINATION chutes)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/commands.pyi DESTINATION chutes)
