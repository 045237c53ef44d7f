cmake_minimum_required(VERSION 3.25)
project(coinwise VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Best strategies for coin problems, with proofs")

option(COINWISE_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(COINWISE_INSTALL "Add the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(COINWISE_TESTS "Build the tests and the examples" OFF)
option(COINWISE_BENCH "Build the benchmarks" OFF)
option(COINWISE_UNITY "Compile each folder as one file: quick from nothing, slow after an edit" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

if(PROJECT_IS_TOP_LEVEL)
  find_program(CCACHE ccache)
  if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # So it caches what uses a precompiled header, and does not preprocess each file again.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
  endif()
endif()

include(cmake/targets.cmake)

add_subdirectory(src)
if(COINWISE_CLI OR COINWISE_TESTS OR COINWISE_BENCH)
  add_subdirectory(apps/cli)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(apps/web)
endif()
if(COINWISE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
if(COINWISE_BENCH)
  add_subdirectory(bench)
endif()
if(COINWISE_INSTALL)
  include(cmake/install.cmake)
endif()
