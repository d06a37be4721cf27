# Another project that links chutes: an installed one, or with CHUTES_URL one that it fetches.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(CHUTES_URL)
  include(FetchContent)
  FetchContent_Declare(chutes GIT_REPOSITORY ${CHUTES_URL} GIT_TAG ${CHUTES_COMMIT})
  FetchContent_MakeAvailable(chutes)
  if(TARGET test_game OR TARGET chutes_program)
    message(FATAL_ERROR "fetching chutes must not bring its tests or its program")
  endif()
else()
  find_package(chutes 1.0 REQUIRED)
endif()

add_executable(example ../../docs/example.cpp)
target_link_libraries(example PRIVATE chutes::chutes)
