package classroom

import (
	"cmp"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/samuel/samuel/kernelext/internal/teach/backup"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// downloadBackup lets students go on saving. The teacher's own changes wait for it.
func (c *Class) downloadBackup(w http.ResponseWriter, _ *http.Request) (any, error) {
	defer c.portal.HoldChanges()()
	defer c.holdWork()()
	portal.Attachment(w, "samuel-class-"+time.Now().Format(time.DateOnly)+".zip", "application/zip")
	if (backup.Folder{Path: c.options.Data, Keystone: storeFile, Snapshot: c.portal.Snapshot}).Write(w) != nil {
		panic(http.ErrAbortHandler) // so that the browser says the download failed, and keeps no half of a backup
	}
	return nil, nil
}

// Backup writes a class that is not being served to one file, and returns how many students it has.
func Backup(data, file string) (students int, err error) {
	if _, err := os.Stat(filepath.Join(data, storeFile)); err != nil {
		return 0, message.Refusal("backup.no-class", data)
	}
	db, err := openStore(data) // which keeps a server out meanwhile
	if message.KeyOf(err) == "classroom.store.busy" {
		return 0, message.Refusal("backup.serving", data)
	} else if err != nil {
		return 0, err
	}
	held, err := db.load()
	if err == nil {
		snapshots := map[string]func(io.Writer) error{storeFile: db.snapshot}
		err = backup.Folder{Path: data, Keystone: storeFile, Snapshot: func(name string) func(io.Writer) error { return snapshots[name] }}.Save(file)
	}
	return held.students(), cmp.Or(err, db.Close())
}

// Restore unpacks a backup into a folder that is new or empty, and returns how many students it has.
func Restore(file, data string) (students int, err error) {
	err = backup.Folder{Path: data, Keystone: storeFile}.Restore(file, func(folder string) error {
		db, err := openStore(folder)
		if err == nil {
			var held contents
			held, err = db.load()
			students, err = held.students(), cmp.Or(err, db.Close())
		}
		if message.KeyOf(err) == "classroom.store.newer" {
			return message.Refusal("backup.newer", file)
		} else if message.Refused(err) {
			return message.Refusal("backup.damaged", file)
		}
		return err
	})
	return students, err
}
