# Each example is built as a user would build it, and must print what its "Prints:" comment says.
file(GLOB examples CONFIGURE_DEPENDS library/*.cpp)
foreach(source IN LISTS examples)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE coinwise::coinwise)

  file(STRINGS ${source} promise REGEX "^// Prints: ")
  string(REPLACE "// Prints: " "" promise "${promise}")
  string(REGEX REPLACE "[][+*?.()|^$]" "\\\\\\0" promise "${promise}") # to match as it is written
  add_test(NAME examples/library/${name}.cpp COMMAND example_${name})
  set_tests_properties(examples/library/${name}.cpp PROPERTIES
                       PASS_REGULAR_EXPRESSION "^${promise}\n$")
endforeach()

add_executable(tiny_checker weigh/tiny_checker.cpp)
target_compile_features(tiny_checker PRIVATE cxx_std_20)
set_target_properties(tiny_checker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
