#include "core/store/pick_store.h"

#include "core/store/missing_store.h"
#include "core/store/seals.h"

namespace semblance {
namespace {

Picks readPicks(Sql& sql) {
    for (const char* table :
         {"marks", "corrections", "albums", "album_photos", "searches", "heirs"}) {
        checkSeal(sql, table);
    }
    Picks picks;
    sql.forEach("SELECT photo, favourite, stars FROM marks", {}, [&](const Row& row) {
        Marks& marks = picks.marks[row.integer(0)] = {.favourite = row.integer(1) != 0};
        if (const auto stars = row.optionalInteger(2)) {
            marks.stars = std::clamp<std::int64_t>(*stars, 0, 5);
        }
    });
    sql.forEach("SELECT photo, fields FROM corrections", {}, [&](const Row& row) {
        try {
            picks.marks[row.integer(0)].corrections = Corrections::fromText(row.text(1));
        } catch (const Error& error) {
            throw DamagedLibrary(error.what());
        }
    });
    sql.forEach("SELECT name FROM albums", {}, [&](const Row& row) { picks.albums[row.text(0)]; });
    sql.forEach("SELECT album, photo FROM album_photos ORDER BY album, position", {},
                [&](const Row& row) { picks.albums[row.text(0)].push_back(row.integer(1)); });
    sql.forEach("SELECT name, query FROM searches", {},
                [&](const Row& row) { picks.searches[row.text(0)] = row.text(1); });
    sql.forEach("SELECT photo, heir, had_picks FROM heirs", {}, [&](const Row& row) {
        picks.heirs[row.integer(0)] = {row.integer(1), row.integer(2) != 0};
    });
    return picks;
}

void writeMarks(Sql& sql, PhotoId photo, const Marks& marks) {
    sql.run("DELETE FROM marks WHERE photo = ?", {photo});
    sql.run("DELETE FROM corrections WHERE photo = ?", {photo});
    if (!marks.corrections.empty()) {
        sql.run("INSERT INTO corrections VALUES (?, ?)", {photo, marks.corrections.text()});
    }
    if (marks.favourite || marks.stars) {
        sql.run(
            "INSERT INTO marks VALUES (?, ?, ?)",
            {photo, marks.favourite ? 1 : 0, marks.stars ? SqlValue(*marks.stars) : SqlValue()});
    }
}

void writePicks(Sql& sql, const PicksChange& change) {
    for (const auto& [photo, marks] : change.marks) {
        writeMarks(sql, photo, marks);
    }
    for (const auto& [name, photos] : change.albums) {
        sql.run("DELETE FROM album_photos WHERE album = ?", {name});
        sql.run(photos ? "INSERT OR IGNORE INTO albums VALUES (?)"
                       : "DELETE FROM albums WHERE name = ?",
                {name});
        for (std::int64_t position = 0; photos && position < std::ssize(*photos); ++position) {
            sql.run("INSERT INTO album_photos VALUES (?, ?, ?)",
                    {name, (*photos)[position], position});
        }
    }
    for (const auto& [name, query] : change.searches) {
        sql.run("DELETE FROM searches WHERE name = ?", {name});
        if (query) {
            sql.run("INSERT INTO searches VALUES (?, ?)", {name, *query});
        }
    }
    for (const auto& [photo, heir] : change.heirs) {
        sql.run("DELETE FROM heirs WHERE photo = ?", {photo});
        if (heir) {
            sql.run("INSERT INTO heirs VALUES (?, ?, ?)",
                    {photo, heir->photo, heir->hadPicks ? 1 : 0});
        }
    }
    PickStore::newRevision(sql);
}

std::int64_t revisionIn(Sql& sql) {
    return sql.integer("SELECT value FROM meta WHERE key = 'picks'");
}

} // namespace

Picks PickStore::load() const {
    Picks picks;
    catalogue_->read([&](Sql& sql) {
        picks = readPicks(sql);
        picks.missing = MissingStore::all(sql);
    });
    return picks;
}

std::int64_t PickStore::revision() const {
    return catalogue_->integer("SELECT value FROM meta WHERE key = 'picks'");
}

void PickStore::newRevision(Sql& sql) {
    sql.run("INSERT OR REPLACE INTO meta VALUES ('picks', random())");
}

PickStore::Edit PickStore::edit(const StoredPicks& known, const std::function<void(Picks&)>& edit) {
    Edit done;
    catalogue_->write([&](Sql& sql) {
        const std::shared_ptr<const Picks> before = revisionIn(sql) == known.revision && known.picks
                                                        ? known.picks
                                                        : std::make_shared<Picks>(readPicks(sql));
        auto after = std::make_shared<Picks>(*before);
        after->missing.clear();
        edit(*after);
        writePicks(sql, before->changeTo(*after));
        std::erase_if(after->marks, [](const auto& entry) { return entry.second == Marks(); });
        after->missing = MissingStore::all(sql);
        done = {after->changeTo(*before), {std::move(after), revisionIn(sql)}};
    });
    return done;
}

} // namespace semblance
