include(GNUInstallDirs)

install(TARGETS semblance)
install(FILES resources/semblance.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/semblance.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/local.semblance.Semblance.metainfo.xml
        DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/semblance.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The manual and the notices keep the paths that they have here, so that their links hold.
set(manual ${CMAKE_INSTALL_DATADIR}/doc/semblance)
install(DIRECTORY docs DESTINATION ${manual} COMPONENT manual)
install(DIRECTORY resources/notices DESTINATION ${manual}/resources COMPONENT manual)
foreach(file README.md CHANGELOG.md resources/names/LICENCE.txt resources/places/LICENCE.txt
             resources/sample/CREDITS.tsv resources/sample/GPL-2.txt resources/sample/GPL-3.txt
             resources/sample/LGPL-3.txt resources/sample/README.txt
             resources/sample-results/README.txt resources/words/LICENCE.txt)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES ${file} DESTINATION ${manual}/${folder} COMPONENT manual)
endforeach()
# Debian looks for the notices under this name.
install(FILES resources/notices/NOTICES.txt DESTINATION ${manual} RENAME copyright COMPONENT manual)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME semblance)
set(CPACK_PACKAGE_CONTACT "Semblance maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Semblance finds photos and videos by words, by a picture, or by date, place
and person. It learns the visual topics of a photo folder and shows what it
learned. It works offline and never edits a photo.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plugins at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-gtk-platformtheme, qt6-wayland")
# Videos play silently without a sound server.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pipewire-pulse | pulseaudio")
include(CPack)
