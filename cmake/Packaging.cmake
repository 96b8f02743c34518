include(GNUInstallDirs)

install(TARGETS semblance)
install(FILES resources/semblance.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/semblance.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/local.semblance.Semblance.metainfo.xml
        DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/semblance.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/semblance)
install(FILES CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/semblance)
foreach(table names places words)
  install(FILES resources/${table}/LICENCE.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/semblance
          RENAME ${table}-licence.txt)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME semblance)
set(CPACK_PACKAGE_CONTACT "Semblance maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Semblance learns the visual topics of a photo folder, shows what it learned,
and ranks the photos by their similarity to any picture. It works offline and
never edits a photo.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plugins at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-gtk-platformtheme, qt6-wayland")
# Videos play silently without a sound server.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pipewire-pulse | pulseaudio")
include(CPack)
