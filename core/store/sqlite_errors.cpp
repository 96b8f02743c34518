#include "core/store/sqlite_errors.h"

#include "core/base/error.h"
#include "core/base/translate.h"

#include <SQLiteCpp/Exception.h>
#include <algorithm>
#include <array>
#include <sqlite3.h>

namespace semblance {
namespace {

bool meansUnwritable(const SQLite::Exception& error) {
    constexpr std::array codes{SQLITE_FULL, SQLITE_READONLY, SQLITE_CANTOPEN};
    constexpr std::array extendedCodes{SQLITE_IOERR_WRITE, SQLITE_IOERR_FSYNC,
                                       SQLITE_IOERR_TRUNCATE, SQLITE_IOERR_SHMOPEN,
                                       SQLITE_IOERR_SHMSIZE};
    return std::ranges::count(codes, error.getErrorCode()) > 0 ||
           std::ranges::count(extendedCodes, error.getExtendedErrorCode()) > 0;
}

std::string whyUnwritable(const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_FULL ||
        error.getExtendedErrorCode() == SQLITE_IOERR_SHMSIZE) {
        return translate("the disk is full");
    }
    return error.getErrorCode() == SQLITE_IOERR
               ? error.what()
               : translate("it or its folder is read-only or out of reach");
}

} // namespace

void withLibraryErrors(const std::filesystem::path& file,
                       const std::function<bool()>& hasItsStatements,
                       const std::function<void()>& work) try {
    work();
} catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    const bool isRefusal =
        code == SQLITE_ERROR || code == SQLITE_CONSTRAINT || code == SQLITE_MISMATCH;
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || (isRefusal && !hasItsStatements())) {
        throw DamagedLibrary(error.what());
    }
    if (meansUnwritable(error)) {
        throw UnwritableLibrary(
            translate("cannot write the library {}: {}", file.string(), whyUnwritable(error)));
    }
    throw Error(code == SQLITE_ERROR
                    ? translate("the library {}: {}. This is a fault in Semblance, and not damage",
                                file.string(), error.what())
                    : translate("the library {}: {}", file.string(), error.what()));
}

} // namespace semblance
