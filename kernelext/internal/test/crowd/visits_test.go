package crowd

import (
	"bytes"
	"encoding/json"
	"io"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// visit joins the class and fetches all that the course needs to work offline, six files at a time as a browser does.
func (s *server) visit(n int) int64 {
	student := s.join(n)
	var list bytes.Buffer
	var size atomic.Int64
	size.Add(student.send("GET lab/index.html", nil, io.Discard) + student.send("GET samuel/site.json", nil, &list) + student.send("GET work/files", nil, io.Discard))
	var site struct{ Assets []string }
	if err := json.Unmarshal(list.Bytes(), &site); err != nil || len(site.Assets) == 0 {
		s.b.Errorf("site.json is %.200s", &list)
	}
	paths := make(chan string)
	var connections sync.WaitGroup
	for range 6 {
		connections.Go(func() {
			for path := range paths {
				size.Add(student.send("GET "+(&url.URL{Path: path}).EscapedPath(), nil, io.Discard, "Accept-Encoding", "gzip"))
			}
		})
	}
	for _, path := range site.Assets {
		paths <- path
	}
	close(paths)
	connections.Wait()
	return size.Load()
}

// BenchmarkFirstVisits has thirty students open the course at once, with nothing in their caches.
func BenchmarkFirstVisits(b *testing.B) {
	s, times := serve(b, build(b)), make([]time.Duration, 30)
	var size atomic.Int64
	var class sync.WaitGroup
	start := time.Now()
	for n := range times {
		class.Go(func() {
			size.Add(s.visit(n))
			times[n] = time.Since(start)
		})
	}
	class.Wait()
	megabytes, _ := s.usage()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(times, 100), "slowest-visit-ms")
	b.ReportMetric(float64(size.Load()>>20)/float64(len(times)), "MB/visit")
	b.ReportMetric(megabytes, "peak-MB")
}
