#include "ui/models/sample_photos.h"

#include "core/base/bytes.h"

#include <QDir>
#include <QResource>

namespace semblance::ui {

void unpackSamplePhotos(const std::filesystem::path& folder, Job& job) {
    if (exists(folder)) {
        return;
    }
    const QFileInfoList files = QDir(":/sample").entryInfoList(QDir::Files);
    const std::filesystem::path partial = folder.string() + ".part";
    create_directories(partial);
    job.begin(QObject::tr("Unpacking the sample photos").toStdString(), files.size());
    for (const QFileInfo& file : files) {
        writeFile(partial / file.fileName().toStdString(),
                  asBytes(QResource(file.filePath()).uncompressedData().toStdString()));
        job.advance();
    }
    rename(partial, folder);
}

} // namespace semblance::ui
