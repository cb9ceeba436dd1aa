#pragma once

#include <QDBusConnection>
#include <QDBusVariant>

namespace quantscope {

/// Makes ThemeChoice::System follow the desktop's preference for dark, which Qt before 6.5 does not pass on.
/// It asks the freedesktop settings portal, and does nothing where there is none.
class DesktopAppearance : public QObject {
    Q_OBJECT

public:
    explicit DesktopAppearance(QDBusConnection bus = QDBusConnection::sessionBus());

private slots:
    static void readSetting(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace quantscope
