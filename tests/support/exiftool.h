#pragma once

#include "core/base/error.h"

#include <QProcess>
#include <filesystem>
#include <nlohmann/json.hpp>

namespace semblance::test {

/// What it prints. Throws if it fails.
inline std::string exiftool(const QStringList& arguments) {
    QProcess process;
    process.start("exiftool", arguments);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0) {
        throw Error("exiftool: " + process.errorString().toStdString() + ": " +
                    process.readAllStandardError().toStdString());
    }
    return process.readAllStandardOutput().toStdString();
}

/// `file` may be a sidecar that is not there yet.
inline void tagWithExiftool(const std::filesystem::path& file, const QStringList& assignments) {
    exiftool(QStringList{"-m", "-overwrite_original"} + assignments + QStringList{file.c_str()});
}

/// A sidecar that gives no more than a date, such as "2019-07-14T18:30:00", and stars.
inline std::string sidecarWith(const std::string& date, int stars) {
    return R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf=")"
           R"(http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="" )"
           R"(xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:photoshop=")"
           R"(http://ns.adobe.com/photoshop/1.0/" photoshop:DateCreated=")" +
           date + R"(" xmp:Rating=")" + std::to_string(stars) + R"("/></rdf:RDF></x:xmpmeta>)";
}

} // namespace semblance::test
