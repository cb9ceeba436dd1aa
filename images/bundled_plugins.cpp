#include "images/bundled_plugins.h"

#include "core/base/process.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include <libheif/heif.h>

namespace quantscope {
namespace {

/// Only this variable keeps libheif out of the system's folder. It is put back, so that no child process inherits it.
void loadHeifPlugins(const QString& folder)
{
    constexpr const char* variable = "LIBHEIF_PLUGIN_PATH";
    const QByteArray before = qgetenv(variable);
    qputenv(variable, QFile::encodeName(folder));
    // If a plug-in fails to load, the first picture that needs it says so.
    heif_init(nullptr);
    if (before.isNull())
        qunsetenv(variable);
    else
        qputenv(variable, before);
}

} // namespace

void useBundledPlugins()
{
    // A qt.conf would not do. Qt reads it only for an application object, and the command line has none.
    const QFileInfo core(platform::libraryHolding(reinterpret_cast<const void*>(&platform::libraryHolding)));
    const QDir plugins(core.absoluteDir().filePath("plugins"));
    if (!plugins.exists())
        return;
    QCoreApplication::setLibraryPaths({plugins.filePath("qt")});
    loadHeifPlugins(plugins.filePath("heif"));
}

} // namespace quantscope
