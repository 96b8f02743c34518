#include "core/base/json.h"
#include "core/collection/catalogue_json.h"
#include "core/indexing/catalogue_import.h"
#include "core/store/library.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/indexed_folder.h"

#include <fmt/format.h>

namespace semblance::test {

class CatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whateverItsRowsHoldItIsExportedAsJsonOrRefused() {
        const IndexedFolder folder(2, 2);
        Database& catalogue = folder.collection->library()->catalogue();
        folder.collection->library()->names().put(
            {.text = "Boats \"at\" sea",
             .profile = TopicProfile::of(folder.collection->snapshot()->vectors, {})});
        catalogue.write([](Sql& sql) {
            sql.runScript(
                "INSERT INTO runs (record) VALUES ('{\"name\": \"first\", \"score\": [0.5, 1e3]}');"
                "INSERT INTO searches VALUES ('Été 2019', '{\"text\": \"boats\"}');"
                "INSERT INTO albums VALUES ('The book'); INSERT INTO album_photos VALUES ('The "
                "book', 1, 0);"
                "INSERT INTO marks VALUES (1, 1, 4)");
        });
        Random random(testSeed());
        int refused = 0;
        for (const auto& [table, column] :
             std::initializer_list<std::pair<std::string, std::string>>{{"photos", "path"},
                                                                        {"photos", "metadata"},
                                                                        {"photos", "modified"},
                                                                        {"photos", "taken"},
                                                                        {"topic_names", "name"},
                                                                        {"topic_names", "profile"},
                                                                        {"topic_names", "layer"},
                                                                        {"runs", "record"},
                                                                        {"searches", "name"},
                                                                        {"searches", "query"},
                                                                        {"models", "settings"},
                                                                        {"marks", "stars"}}) {
            const std::string where =
                table == "searches"
                    ? ""
                    : fmt::format(" WHERE rowid = (SELECT min(rowid) FROM {})", table);
            const std::string update =
                fmt::format("UPDATE OR IGNORE {} SET {} = ?{}", table, column, where);
            const std::string select = fmt::format("SELECT {} FROM {}{}", column, table, where);
            const bool isNumber =
                column == "modified" || column == "taken" || column == "layer" || column == "stars";
            const Bytes sound = catalogue.blob(select, {}).value_or(Bytes());
            for (int round = 0; round < fuzzRounds(20); ++round) {
                if (const Bytes damaged = mutated(sound, random); isNumber) {
                    catalogue.run(update, {static_cast<std::int64_t>(hashOf(
                                               asBytes(std::to_string(random.below(1'000'000))))) >>
                                           random.below(64)});
                } else {
                    catalogue.run(update, {damaged});
                }
                std::string text = "{}";
                refused += messageOf<Error>([&] {
                               Collection collection(folder.path());
                               collection.loadCatalogue();
                               text = catalogueAsJson(collection);
                           }).empty()
                               ? 0
                               : 1;
                QVERIFY(Json::accept(text));
            }
            catalogue.run(update, {isNumber ? SqlValue(std::int64_t{0}) : SqlValue(sound)});
        }
        VERIFY_THAT(refused, >, 0);
    }

    void aDamagedExportIsImportedOrRefused() {
        const IndexedFolder folder(2, 2);
        Collection& collection = *folder.collection;
        collection.library()->names().put(
            {.text = "Boats", .profile = TopicProfile::of(collection.snapshot()->vectors, {})});
        collection.editPicks([](Picks& picks) {
            picks.addToAlbum("Book", std::array<PhotoId, 2>{2, 1});
            picks.marks[1] = {true, 4};
            picks.searches["Like"] = R"({"like": [{"picture": 1}]})";
        });
        const TemporaryFolder out;
        fuzz<Error>(asBytes(catalogueAsJson(collection)), 200, [&](ByteView text) {
            writeBytes(out / "export.json", text);
            CatalogueExport(out / "export.json").mergeInto(collection);
            QVERIFY(collection.state().picks->marksOf(1).favourite);
        });
        QVERIFY(Json::accept(catalogueAsJson(collection)));
    }
};

SEMBLANCE_TEST(CatalogueTest)

} // namespace semblance::test

#include "catalogue_test.moc"
