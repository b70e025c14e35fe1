package message

import "syscall"

// systemLocale asks Windows, which sets no locale variables, for the language of its menus.
func systemLocale() string {
	const primaryLanguage, spanish = 0x3ff, 0x0a
	id, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("GetUserDefaultUILanguage").Call()
	if id&primaryLanguage == spanish {
		return "es"
	}
	return "en"
}
