#include "tests/app/manual.h"

#include <QFile>
#include <QRegularExpression>
#include <QUrl>

#include <vector>

namespace semblance::test {
namespace {

QString anchorOf(QString heading) {
    static const QRegularExpression linkTarget(R"(\]\([^)]*\))");
    static const QRegularExpression punctuation(R"([^\p{L}\p{N} _-])");
    return heading.remove(linkTarget).trimmed().toLower().remove(punctuation).replace(' ', '-');
}

QStringList targetsIn(QString prose) {
    static const QRegularExpression code("`[^`]*`");
    static const QRegularExpression link(
        R"re(\]\(([^)\s]+)|\b(?:src|srcset|href)="([^"]+)"|^\[[^\]]+\]: +(\S+))re",
        QRegularExpression::MultilineOption);
    QStringList targets;
    for (const QRegularExpressionMatch& match : link.globalMatch(prose.remove(code))) {
        targets << match.captured(match.lastCapturedIndex());
    }
    return targets;
}

bool leadsSomewhere(const QUrl& target, const std::filesystem::path& page) {
    const std::filesystem::path file =
        target.path().isEmpty() ? page : page.parent_path() / target.path().toStdString();
    return exists(file) &&
           (!target.hasFragment() || ManualPage(file).anchors.contains(target.fragment()));
}

} // namespace

ManualPage::ManualPage(const std::filesystem::path& file) {
    static const QRegularExpression heading("^#{1,6} +(.*)");
    QString prose;
    bool isFenced = false;
    for (const QString& line : textOfFile(file).split('\n')) {
        if (line.startsWith("```")) {
            isFenced = !isFenced;
        } else if (isFenced) {
            fenced << line.trimmed();
        } else if ((line.startsWith("    ") || line.startsWith('\t')) &&
                   !line.trimmed().isEmpty()) {
            indented << line.trimmed();
        } else {
            prose += line + '\n';
        }
        if (const auto match = heading.match(line); match.hasMatch() && !isFenced) {
            const QString first = anchorOf(match.captured(1));
            QString anchor = first;
            for (int repeat = 1; anchors.contains(anchor); ++repeat) {
                anchor = first + '-' + QString::number(repeat);
            }
            anchors << anchor;
        }
    }
    targets = targetsIn(prose);
}

QString textOfFile(const std::filesystem::path& file) {
    QFile in(file);
    return in.open(QFile::ReadOnly) ? QString::fromUtf8(in.readAll()) : QString();
}

QStringList brokenLinksUnder(const std::filesystem::path& root) {
    std::vector pages{root / "README.md", root / "CHANGELOG.md"};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root / "docs")) {
        if (entry.path().extension() == ".md") {
            pages.push_back(entry);
        }
    }
    QStringList broken;
    for (const std::filesystem::path& page : pages) {
        const QString name = QString::fromStdString(page.lexically_relative(root));
        if (!exists(page)) {
            broken << name + " is absent";
        }
        for (const QString& target : ManualPage(page).targets) {
            if (const QUrl url(target); url.isRelative() && !leadsSomewhere(url, page)) {
                broken << name + ": " + target;
            }
        }
    }
    return broken;
}

} // namespace semblance::test
