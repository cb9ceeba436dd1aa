#include "ui/base/desktop_appearance.h"
#include "ui/base/theme.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusVariant>
#include <QProcess>
#include <QTest>

using namespace quantscope;

/// A desktop that prefers dark.
class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

    // NOLINTBEGIN(readability-identifier-naming): the portal's interface fixes these names.
public slots:
    static QDBusVariant Read(const QString&, const QString&)
    {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(1U)));
    }

signals:
    void SettingChanged(const QString&, const QString&, const QDBusVariant&);
    // NOLINTEND(readability-identifier-naming)
};

class AppearanceTest : public QObject {
    Q_OBJECT

private slots:
    static void followsTheDesktopUnlessTheUserChose()
    {
        // A bus of the test's own, so that the real desktop is neither asked nor told.
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        QVERIFY(daemon.waitForReadyRead());
        const QString address = daemon.readLine().trimmed();
        const auto stop = qScopeGuard([&] {
            daemon.terminate();
            daemon.waitForFinished();
        });
        Portal portal;
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(desktop.registerObject("/org/freedesktop/portal/desktop", &portal,
                                       QDBusConnection::ExportAllSlots | QDBusConnection::ExportAllSignals));
        QVERIFY(desktop.registerService("org.freedesktop.portal.Desktop"));

        const auto isDark = [] { return Theme(QApplication::palette()).isDark; };
        const DesktopAppearance appearance(QDBusConnection::connectToBus(address, "application"));
        QTRY_VERIFY(isDark());
        applyTheme(ThemeChoice::Light);
        QVERIFY(!isDark());
        applyTheme(ThemeChoice::System);
        QVERIFY(isDark());
        emit portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(0U));
        QTRY_VERIFY(!isDark());
    }
};

QTEST_MAIN(AppearanceTest)
#include "appearance_test.moc"
