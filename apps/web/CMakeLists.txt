# The commands as WebAssembly, then the page round them: build/coinwise.html.
add_library(browser_system OBJECT EXCLUDE_FROM_ALL)  # the npm package shares it
coinwise_sources(browser_system bridge/system.cpp)
target_include_directories(browser_system PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(browser_system PUBLIC coinwise_commands)

add_executable(engine)
coinwise_sources(engine bridge/entry.cpp)
target_link_libraries(engine PRIVATE browser_system)
if(NOT EMSCRIPTEN)  # the linter alone wants it
  set_target_properties(engine PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

coinwise_link_engine(engine _coinwise_call)

set(packages ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${packages} COMMAND npm ci DEPENDS package-lock.json
                   WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(web_packages DEPENDS ${packages})

set(types ${CMAKE_CURRENT_SOURCE_DIR}/types/generated.ts)
add_custom_command(OUTPUT ${types}
  COMMAND ${CMAKE_COMMAND} -E env ENGINE_FOLDER=${CMAKE_CURRENT_BINARY_DIR} npm run --silent types
  DEPENDS engine ${packages} types/generate.ts types/samples.ts types/shapes.ts
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/*)
cmake_path(SET page NORMALIZE ${PROJECT_BINARY_DIR}/../coinwise.html)
add_custom_command(OUTPUT ${page}
  COMMAND ${CMAKE_COMMAND} -E env ENGINE_FOLDER=${CMAKE_CURRENT_BINARY_DIR}
          PAGE_FOLDER=${PROJECT_BINARY_DIR}/.. npm run --silent build
  DEPENDS engine ${packages} ${page_sources} index.html licences.ts vite.config.ts
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_target(page ALL DEPENDS ${page} ${types})
add_dependencies(page web_packages)
