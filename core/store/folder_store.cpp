#include "core/store/folder_store.h"

#include "core/store/photo_store.h"

#include <fmt/format.h>
#include <sstream>

namespace semblance {
namespace {

/// With a zero byte between any two.
std::string joinedPaths(const std::vector<std::filesystem::path>& paths) {
    std::string joined;
    for (const std::filesystem::path& path : paths) {
        joined += (joined.empty() ? "" : std::string(1, 0)) + path.native();
    }
    return joined;
}

std::vector<Folder> foldersIn(Sql& sql, bool removed) {
    std::vector<Folder> folders;
    sql.forEach("SELECT id, path, source FROM folders WHERE removed = ? ORDER BY id",
                {removed ? 1 : 0}, [&](const Row& row) {
                    Folder& folder = folders.emplace_back(Folder{row.integer(0), row.text(1)});
                    std::istringstream sources(row.text(2));
                    for (std::string source; std::getline(sources, source, '\0');) {
                        folder.sources.emplace_back(source);
                    }
                });
    return folders;
}

void removeFoldersInside(Sql& sql, const std::filesystem::path& path) {
    for (const Folder& folder : foldersIn(sql, false)) {
        if (folder.path != path && liesIn(folder.path, path)) {
            sql.run("UPDATE folders SET removed = 1 WHERE id = ?", {folder.id});
        }
    }
}

void mergeFolder(Sql& sql, const Folder& inner, const Folder& outer) {
    const std::string place = inner.path.lexically_relative(outer.path);
    for (const char* table : {"photos", "skipped", "drives"}) {
        sql.run(fmt::format("UPDATE OR IGNORE {} SET folder = ?, path = CAST(? || "
                            "iif(length(path), '/', '') || path AS BLOB) WHERE folder = ?",
                            table),
                {outer.id, asBytes(place), inner.id});
    }
}

void dropFolder(Sql& sql, FolderId folder) {
    std::vector<PhotoId> photos;
    sql.forEach("SELECT id FROM photos WHERE folder = ?", {folder},
                [&](const Row& row) { photos.push_back(row.integer(0)); });
    for (const PhotoId photo : photos) {
        PhotoStore::depart(sql, photo);
    }
    sql.run("DELETE FROM folders WHERE id = ?", {folder});
    PhotoStore::newRevision(sql);
}

} // namespace

std::vector<Folder> FolderStore::all() const {
    std::vector<Folder> folders;
    catalogue_->read([&](Sql& sql) { folders = foldersIn(sql, false); });
    return folders;
}

void FolderStore::add(const std::filesystem::path& path,
                      const std::vector<std::filesystem::path>& sources) {
    catalogue_->write([&](Sql& sql) {
        removeFoldersInside(sql, path);
        sql.run("INSERT INTO folders (path, source) VALUES (?, ?) ON CONFLICT DO UPDATE SET "
                "removed = 0",
                {asBytes(path.native()), asBytes(joinedPaths(sources))});
    });
}

void FolderStore::move(FolderId folder, const std::filesystem::path& path) {
    catalogue_->write([&](Sql& sql) {
        if (const FolderId former = sql.integer("SELECT id FROM folders WHERE path = ? AND removed",
                                                {asBytes(path.native())});
            former != 0) {
            dropFolder(sql, former);
        }
        sql.run("UPDATE folders SET path = ? WHERE id = ?", {asBytes(path.native()), folder});
        removeFoldersInside(sql, path);
        if (std::ranges::any_of(foldersIn(sql, false), [&](const Folder& other) {
                return other.id != folder && liesIn(path, other.path);
            })) {
            sql.run("UPDATE folders SET removed = 1 WHERE id = ?", {folder});
        }
    });
}

void FolderStore::remove(FolderId folder) {
    catalogue_->run("UPDATE folders SET removed = 1 WHERE id = ?", {folder});
}

void FolderStore::setSources(FolderId folder, const std::vector<std::filesystem::path>& sources) {
    catalogue_->run("UPDATE folders SET source = ? WHERE id = ?",
                    {asBytes(joinedPaths(sources)), folder});
}

void FolderStore::settle() {
    if (catalogue_->integer("SELECT count(*) FROM folders WHERE removed") == 0) {
        return;
    }
    catalogue_->write([](Sql& sql) {
        for (const Folder& removed : foldersIn(sql, true)) {
            for (const Folder& kept : foldersIn(sql, false)) {
                if (liesIn(removed.path, kept.path)) {
                    mergeFolder(sql, removed, kept);
                }
            }
            dropFolder(sql, removed.id);
        }
    });
}

} // namespace semblance
