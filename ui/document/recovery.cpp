#include "ui/document/recovery.h"

#include "core/runs/history_file.h"
#include "ui/base/strings.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace quantscope {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QString lockNameOf(const QString& file)
{
    return file + ".lock";
}

/// Holds the path of the project that the copy belongs to.
QString originNameOf(const QString& file)
{
    return file + ".origin";
}

} // namespace

Recovery::Recovery(Document& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_file(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(lockNameOf(m_file))
{
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Recovery::update);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::update);
}

Recovery::~Recovery()
{
    discard(pathFromQt(m_file));
}

Path Recovery::copy() const
{
    return pathFromQt(m_file);
}

void Recovery::update()
{
    if (!m_document.isModified()) {
        discard(pathFromQt(m_file));
        return;
    }
    // At once, not after a delay: the analysis that this edit starts is the likeliest thing to crash.
    try {
        if (recoveryFolder().mkpath(".") && (m_lock.isLocked() || m_lock.tryLock())) {
            const Path origin = m_document.file().empty() ? Path() : absolute(m_document.file());
            writeFileAtomically(pathFromQt(originNameOf(m_file)), toUtf8(origin), Durability::SurvivesCrash);
            saveProject(m_document.project(), pathFromQt(m_file), Durability::SurvivesCrash);
        }
    } catch (const Error& error) {
        qWarning("No recovery copy: %s", error.what());
    }
}

Path Recovery::findAbandoned()
{
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockNameOf(copy.filePath()));
        // A lock is stale only when its process is gone, however old it is.
        lock.setStaleLockTime(0);
        if (lock.tryLock())
            return pathFromQt(copy.filePath());
    }
    return {};
}

Path Recovery::originOf(const Path& copy)
{
    QFile file(originNameOf(pathToQt(copy)));
    return file.open(QIODevice::ReadOnly) ? pathFromUtf8(file.readAll().toStdString()) : Path();
}

void Recovery::discard(const Path& copy)
{
    QFile::remove(pathToQt(copy));
    QFile::remove(pathToQt(historyFileOf(copy)));
    QFile::remove(originNameOf(pathToQt(copy)));
}

} // namespace quantscope
