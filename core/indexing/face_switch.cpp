#include "core/indexing/face_switch.h"

#include "core/analysers/table.h"
#include "core/base/translate.h"
#include "core/collection/collection.h"
#include "core/collection/people/people_editor.h"
#include "core/store/backup.h"

namespace semblance {

void turnFaces(Collection& collection, bool on) {
    Database& catalogue = collection.library()->catalogue();
    const std::string key(faceAnalyser.switchName);
    if (!on && catalogue.meta(key) != "on") {
        return;
    }
    if (!on) {
        if (collection.catalogue()->photos.empty()) {
            collection.loadCatalogue();
        }
        collection.editPicks([&](Picks& picks) {
            PeopleEditor(*collection.catalogue()->people, picks).confirmNames();
        });
    }
    catalogue.setMeta(key, on ? "on" : "off");
    collection.loadFaces();
}

void forgetFaces(Collection& collection, Job& job) {
    Library& library = *collection.library();
    job.begin(translate("Deleting the faces"));
    library.catalogue().run("DELETE FROM meta WHERE key = ?",
                            {std::string(faceAnalyser.switchName)});
    collection.editPicks([](Picks& picks) {
        for (auto& [photo, marks] : picks.marks) {
            marks.corrections.faces.clear();
        }
    });
    library.missing().tidy();
    collection.loadFaces();
    deleteStoredFaces(library);
    library.catalogue().wipeLog();
    renewBackupsWithoutFaces(library, job);
}

void dropUnwantedFaces(const Collection& collection) {
    Library& library = *collection.library();
    if (library.isWritable() && !library.catalogue().meta(std::string(faceAnalyser.switchName))) {
        deleteStoredFaces(library);
    }
}

} // namespace semblance
