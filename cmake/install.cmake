# What cmake --install copies, and the Debian package that CPack makes of it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/coinwise)
install(TARGETS coinwise EXPORT coinwise-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/coinwise TYPE INCLUDE)
install(EXPORT coinwise-targets NAMESPACE coinwise:: DESTINATION ${package_folder})

get_target_property(linked_by_name coinwise LINKED_BY_NAME)
configure_file(cmake/coinwise-config.cmake.in coinwise-config.cmake @ONLY)
# Every release keeps what the earlier ones offered.
write_basic_package_version_file(coinwise-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/coinwise-config.cmake
              ${PROJECT_BINARY_DIR}/coinwise-config-version.cmake
        DESTINATION ${package_folder})

install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

if(COINWISE_CLI)
  # A library in a prefix of its own, as blst may be, is still found after installing.
  set_target_properties(coinwise_cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS coinwise_cli)
  install(FILES ${PROJECT_BINARY_DIR}/apps/cli/coinwise.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/apps/cli/coinwise.bash RENAME coinwise
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in site-functions below /usr/local, but in vendor-completions below /usr.
  foreach(folder site-functions vendor-completions)
    install(FILES ${PROJECT_BINARY_DIR}/apps/cli/_coinwise
            DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
  install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
  install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})
  install(FILES ${PROJECT_SOURCE_DIR}/build/coinwise.html DESTINATION ${CMAKE_INSTALL_DATADIR}/coinwise OPTIONAL)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The coinwise authors" CACHE STRING "The package's maintainer")
  set(CPACK_PACKAGE_DESCRIPTION
      "Finds counterfeit coins on a balance, plays the game of coins in a row, and makes
exactly fair draws. Holds the program, the C++ library and the guides.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # To link the library.
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libexpat1-dev, libfmt-dev, libssl-dev, libutf8proc-dev, libzip-dev")
  include(CPack)
endif()
