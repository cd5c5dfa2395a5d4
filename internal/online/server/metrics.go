package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	requests    *prometheus.CounterVec
	flips       prometheus.Counter
	connections prometheus.Gauge
}

func newMetrics(registry prometheus.Registerer) *metrics {
	register := promauto.With(registry)
	return &metrics{
		requests: register.NewCounterVec(prometheus.CounterOpts{
			Name: "war_requests_total", Help: "API requests answered.",
		}, []string{"route", "status"}),
		flips: register.NewCounter(prometheus.CounterOpts{
			Name: "war_flips_total", Help: "Flips acknowledged, over HTTP and WebSocket.",
		}),
		connections: register.NewGauge(prometheus.GaugeOpts{Name: "war_connections", Help: "Open WebSockets."}),
	}
}

// ServeMetrics serves /metrics and /debug/pprof/ in the background, on a listener
// that players cannot reach. It returns where to register metrics.
func ServeMetrics(ctx context.Context, listener net.Listener, log *slog.Logger) prometheus.Registerer {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	log.Info("serving metrics", "address", listener.Addr().String())
	go func() {
		if err := (port{listener, mux, nil, newFileLimit(0), log}).serve(ctx); err != nil {
			log.Error("metrics are no longer served", "error", err)
		}
	}()
	return registry
}
